// Reads puzzles by their ids, a batch in each transaction.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "store/sqlite.h"
#include "store/stored_puzzle.h"

namespace gridmill {

using PuzzleVisitor = std::function<void(const StoredPuzzle&)>;

// The visitor is called in the order of the requests, and between transactions: it may block for as
// long as it likes. A row that is missing or faulty throws DamagedCorpus.
class PuzzleFetcher {
 public:
  PuzzleFetcher(const Database& database, PuzzleVisitor visit)
      : database_(database), visit_(std::move(visit)) {}

  void request(PuzzleId id);
  // Serves the requests that are still waiting.
  void flush();

 private:
  void read_batch();

  const Database& database_;
  PuzzleVisitor visit_;
  std::vector<PuzzleId> requests_;
  std::vector<StoredPuzzle> batch_;
};

}  // namespace gridmill
