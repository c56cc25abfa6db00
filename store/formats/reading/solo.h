// Game ids of Solo, from Simon Tatham's collection: "3x3:7b6_9b3...".
#pragma once

#include <optional>
#include <string_view>

#include "store/formats/reading/cells.h"

namespace gridmill {

// Nothing if `text` holds no such id.
std::optional<Reading> read_solo_id(std::string_view text);

}  // namespace gridmill
