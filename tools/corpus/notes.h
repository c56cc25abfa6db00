// Remarks that keep the answers of `query` and `stats` from being misread.
#pragma once

#include "store/catalog.h"
#include "store/statistics.h"

namespace gridmill {

// Speaks up if the filter asks what quick grading has left open.
void note_undecided(Catalog& catalog, const Filter& filter);
// Speaks up if `full` was not tried on some of the puzzles.
void note_untried(const SolverTally& tally);
// Speaks up if there are unrated puzzles, whose techniques are known only up to the first chain.
void note_cut_paths(const SolverTally& unrated);

}  // namespace gridmill
