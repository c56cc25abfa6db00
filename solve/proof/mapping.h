// Carries steps from a puzzle to one of its isomorphs, with their reasons.
#pragma once

#include <vector>

#include "solve/core/transform.h"
#include "solve/logic/step.h"

namespace gridmill::proof {

// Eliminations come out in reading order.
std::vector<Step> map_steps(std::vector<Step> steps, const Transform& transform);

}  // namespace gridmill::proof
