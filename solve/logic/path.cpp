#include "solve/logic/path.h"

#include <algorithm>

#include "solve/logic/ladder.h"

namespace gridmill {

std::optional<std::vector<Step>> solution_path(const Grid& puzzle, const std::stop_token& stop) {
  std::vector<Step> path;
  logic::Climb climb(puzzle, stop, &path);
  while (climb.advance()) {
  }
  if (stop.stop_requested()) return std::nullopt;
  return path;
}

std::optional<std::vector<Step>> steps_to_next_placement(const Grid& grid,
                                                         const std::stop_token& stop) {
  std::vector<Step> path;
  logic::Climb climb(grid, stop, &path);
  while (climb.board().grid() == grid && climb.advance()) {
  }
  if (stop.stop_requested()) return std::nullopt;
  const auto placement =
      std::ranges::find_if(path, [](const Step& step) { return !step.placements.empty(); });
  if (placement != path.end()) path.erase(placement + 1, path.end());
  return path;
}

}  // namespace gridmill
