// Spots the givens that are needed because, without them, two digits could trade places along a
// closed circuit of blanks. That is the commonest kind of second solution, and needs no search.
#pragma once

#include "solve/core/grid.h"

namespace gridmill {

class DigitSwaps {
 public:
  DigitSwaps(const Grid& puzzle, const Grid& solution)
      : solution_(solution), givens_(givens_of(puzzle)) {
    for (Cell cell : kCells) cells_[solution[cell]].insert(cell);
  }

  // Takes a given away, or puts it back.
  void toggle(Cell cell) { givens_ ^= CellSet::of(cell); }

  // Whether a swap puts one of `others` into the blank `cell`.
  bool can_change(Cell cell, DigitSet others) const {
    for (Digit other : others) {
      const CellSet pair = cells_[solution_[cell]] | cells_[other];
      CellSet circuit = kPeers[cell] & pair;
      CellSet done = CellSet::of(cell);
      while (!circuit.intersects(givens_)) {
        const CellSet todo = circuit - done;
        if (todo.empty()) return true;
        for (Cell next : todo) circuit |= kPeers[next] & pair;
        done |= todo;
      }
    }
    return false;
  }

 private:
  const Grid& solution_;
  CellSet givens_;
  PerDigit<CellSet> cells_{};
};

}  // namespace gridmill
