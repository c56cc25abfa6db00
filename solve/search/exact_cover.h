// A solver for one grid at a time that no grid can stall.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/core/grid.h"
#include "solve/search/verdict.h"

namespace gridmill {

// Both take any grid, even one with conflicts.
Verdict solve_one(const Grid& puzzle);
// All solutions, or the first `limit` found.
std::vector<Grid> find_solutions(const Grid& puzzle, std::size_t limit);

}  // namespace gridmill
