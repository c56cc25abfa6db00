// The finders of chains.
//
// The Explainer takes the best chain and starts again from the top. Only the highest rating on the
// path matters, though, so these finders take the best chain and then the others that they came
// across, shortest first, until one would raise the rating or a single appears. They leave
// to the lower rungs what those steps have made easy.
#pragma once

#include "solve/logic/chains/depth.h"
#include "solve/logic/findings.h"

namespace gridmill::logic {

// single_chains.cpp
Finder find_single_chains;

// forcing_nets.cpp
bool find_nets(Depth depth, const Board& board, Changes changes, Findings& findings);

template <Depth kDepth>
bool find_nets(const Board& board, Changes changes, Findings& findings) {
  return find_nets(kDepth, board, changes, findings);
}

}  // namespace gridmill::logic
