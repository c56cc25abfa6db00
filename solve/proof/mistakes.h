// Finds a player's wrong entries and words them, without giving the right digits away.
#pragma once

#include <string>
#include <vector>

#include "solve/core/grid.h"
#include "solve/logic/step.h"

namespace gridmill::proof {

struct Mistake {
  Candidate entry;
  std::string text;
};

// In reading order. `state` holds the player's digits, with or without the givens.
std::vector<Mistake> find_mistakes(const Grid& puzzle, const Grid& solution, const Grid& state);

}  // namespace gridmill::proof
