// Labels that say which puzzles were used, and where. Marking needs no WriterLock: it takes its
// turn between a writer's commits.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/catalog.h"
#include "store/query.h"
#include "store/stored_puzzle.h"

namespace gridmill {

bool has_label(const Database& database, std::string_view label);

// In the order of marking. Without a label, every mark counts.
void for_each_marked(const Database& database, const std::optional<std::string>& label,
                     const std::function<void(PuzzleId)>& visit);

// A mark that names its puzzle by key, and so means the same in any corpus.
struct PortableMark {
  std::int64_t id;
  CanonicalKey key;
  std::string label;
};
// The next batch beyond the mark `after`; empty at the end.
std::vector<PortableMark> read_marks(const Database& database, std::int64_t after);

struct Claim {
  std::vector<PuzzleId> puzzles;
  // Fewer than the query's limit were found, so none was marked.
  bool is_short = false;
  // Those that did not have the label before.
  std::vector<PuzzleId> newly_marked;
};

// Selects and marks in one transaction.
Claim claim_puzzles(Catalog& catalog, const Query& query, std::string_view label);
// Undoes a claim whose puzzles never reached anyone.
void release(const Database& database, const Claim& claim, std::string_view label);

}  // namespace gridmill
