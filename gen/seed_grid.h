// Solved grids to dig puzzles from.
#pragma once

#include "solve/core/grid.h"
#include "solve/core/random.h"

namespace gridmill {

// Any solved grid can come out.
Grid fill_grid(Random& random);

}  // namespace gridmill
