// Keeps a grid that only goes on from the puzzle before it from being taken for another puzzle:
// qqwing's solutions, the [State] of a saved game, and the further drawings of gridmill's own.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "store/formats/puzzle_sink.h"

namespace gridmill {

class SequelFilter final : public PuzzleSink {
 public:
  enum class Title : std::uint8_t { kOther, kSolution, kState, kCanonical };
  static Title title_of(std::string_view line);

  explicit SequelFilter(PuzzleSink& sink) : sink_(sink) {}

  // The line of text that the next grids stand under.
  void set_title(Title title) { title_ = title; }

  void add(const Grid& grid, const Origin& origin) override;
  void add(Fault fault) override;
  void finish() { release_solution(); }

 private:
  bool is_sequel(const Grid& grid, const Origin& origin);
  void release_solution();

  PuzzleSink& sink_;
  Title title_ = Title::kOther;
  std::optional<Grid> puzzle_;
  std::int64_t puzzle_line_ = 0;
  bool answered_ = false;
  bool remarked_ = false;
  // Titled a solution, but not that of the puzzle before. It may be that of the next.
  std::optional<Origin> stray_solution_;
};

}  // namespace gridmill
