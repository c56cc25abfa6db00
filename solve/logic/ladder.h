// Solves a board as Sudoku Explainer does: always with the first rung of the ladder that has a
// step to offer.
#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "solve/logic/board.h"
#include "solve/logic/findings.h"

namespace gridmill::logic {

inline constexpr std::size_t kRungCount = 30;

class Climb {
 public:
  // Appends the steps to `path`, if there is one.
  Climb(const Grid& puzzle, const std::stop_token& stop, std::vector<Step>* path = nullptr)
      : board_(puzzle), findings_(board_, stop, path) {}
  Climb(const Climb&) = delete;
  Climb& operator=(const Climb&) = delete;

  // Takes the next step or steps, from the rungs that start at or below `limit`. False if the board
  // is solved, those rungs have nothing, or the stop token fired.
  bool advance(Rating limit = kHighestRating);

  const Board& board() const { return board_; }
  const Findings& findings() const { return findings_; }

 private:
  Board board_;
  Findings findings_;
  Backlog<kRungCount> backlog_;
};

}  // namespace gridmill::logic
