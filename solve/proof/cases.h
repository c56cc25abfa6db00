// Goes through the cases of a case split, for the checker to judge and the words to list.
#pragma once

#include <optional>
#include <vector>

#include "solve/proof/position.h"

namespace gridmill::proof {

// With these candidates true, the `emptied` cell has none left.
struct DeadEnd {
  std::vector<Candidate> chosen;
  Cell emptied;
};

// Where each way to fill the cells of `split` ends if `supposed` is true, which is the first of
// every `chosen`. Gives nothing if some way gets through.
std::optional<std::vector<DeadEnd>> find_dead_ends(const Position& position, const CaseSplit& split,
                                                   Candidate supposed);

}  // namespace gridmill::proof
