// The idea of each technique, in a line.
#pragma once

#include <string_view>

#include "solve/core/technique.h"

namespace gridmill::proof {

std::string_view idea_of(Technique technique);

}  // namespace gridmill::proof
