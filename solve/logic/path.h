// The steps that a person would take, with their reasons.
#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "solve/core/grid.h"
#include "solve/logic/step.h"

namespace gridmill {

// Every step from a well-posed puzzle to its solution. On a canonical form these are the steps
// behind its grade: the same hardest rating and the same techniques. Gives nothing if stopped.
std::optional<std::vector<Step>> solution_path(const Grid& puzzle,
                                               const std::stop_token& stop = {});

// The easiest steps up to and including the next placement; none if the grid is full. `grid` is a
// well-posed puzzle, with or without further correct digits. Gives nothing if stopped.
std::optional<std::vector<Step>> steps_to_next_placement(const Grid& grid,
                                                         const std::stop_token& stop = {});

}  // namespace gridmill
