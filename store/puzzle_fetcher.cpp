#include "store/puzzle_fetcher.h"

#include "store/tables.h"

namespace gridmill {

void PuzzleFetcher::request(PuzzleId id) {
  constexpr std::size_t kBatchSize = 1024;
  requests_.push_back(id);
  if (requests_.size() == kBatchSize) flush();
}

void PuzzleFetcher::flush() {
  read_batch();
  requests_.clear();
  for (const StoredPuzzle& puzzle : batch_) visit_(puzzle);
}

void PuzzleFetcher::read_batch() {
  const Transaction reading(database_, Transaction::kRead);
  Statement rows = select_puzzles(database_, "WHERE id >= ? ORDER BY id");
  batch_.clear();
  for (PuzzleId id : requests_) {
    // Stepping to the next row is cheaper than seeking it.
    if (batch_.empty() || id != batch_.back().id + 1) rows.with(id);
    StoredPuzzle& puzzle = batch_.emplace_back(rows.step() ? read_puzzle(rows) : StoredPuzzle{});
    if (puzzle.id != id) puzzle = {.id = id, .fault = "it is missing"};
    require_sound(database_, puzzle);
  }
}

}  // namespace gridmill
