// What `solve` says about each puzzle.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "solve/search/backend.h"
#include "tools/io/batch.h"
#include "tools/solving/solvers.h"

namespace gridmill {

enum class SolveStatus : std::uint8_t { kSolved, kMultiple, kUnsolvable, kStuck, kTimeout };

constexpr std::string_view name_of(SolveStatus status) {
  constexpr std::array<std::string_view, 5> kNames = {"solved", "multiple", "unsolvable", "stuck",
                                                      "timeout"};
  return kNames[static_cast<int>(status)];
}

struct Answer {
  SolveStatus status;
  // The solution, or as far as a stuck solver came.
  std::optional<Grid> grid;
};

// One answer for each puzzle. Those that are not solved are also reported to the batch.
std::vector<Answer> answer_all(Batch& batch, const Solver& solver, const SolverSettings& settings,
                               Backend backend);

}  // namespace gridmill
