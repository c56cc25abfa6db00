#include "store/marks.h"

#include "store/selection.h"
#include "store/tables.h"

namespace gridmill {

bool has_label(const Database& database, std::string_view label) {
  return Statement(database, "SELECT 1 FROM marks WHERE label = ?").with(label).step();
}

void for_each_marked(const Database& database, const std::optional<std::string>& label,
                     const std::function<void(PuzzleId)>& visit) {
  Statement rows(database,
                 "SELECT puzzle_id FROM marks WHERE ?1 IS NULL OR label = ?1 ORDER BY id");
  rows.with(label);
  while (rows.step()) visit(rows.integer(0).value_or(0));
}

std::vector<PortableMark> read_marks(const Database& database, std::int64_t after) {
  Statement rows(database,
                 "SELECT marks.id, key, label FROM marks CROSS JOIN puzzles "
                 "ON puzzles.id = puzzle_id WHERE marks.id > ? ORDER BY marks.id LIMIT 4096");
  rows.with(after);
  std::vector<PortableMark> marks;
  while (rows.step()) {
    const CanonicalKey key = rows.integer(1).value_or(0);
    marks.push_back({rows.integer(0).value_or(0), key, std::string(rows.text(2))});
  }
  return marks;
}

Claim claim_puzzles(Catalog& catalog, const Query& query, std::string_view label) {
  const Database& database = catalog.database();
  Transaction writing(database, Transaction::kWrite);
  Claim claim;
  Selection(catalog, query).for_each([&](const StoredPuzzle& puzzle) {
    claim.puzzles.push_back(puzzle.id);
  });
  claim.is_short = claim.puzzles.size() < query.limit.value_or(0);
  if (claim.is_short) return claim;
  MarkInsert insert(database);
  for (PuzzleId id : claim.puzzles) {
    if (insert(id, label)) claim.newly_marked.push_back(id);
  }
  writing.commit();
  return claim;
}

void release(const Database& database, const Claim& claim, std::string_view label) {
  Transaction writing(database, Transaction::kWrite);
  Statement remove(database, "DELETE FROM marks WHERE puzzle_id = ? AND label = ?");
  for (PuzzleId id : claim.newly_marked) remove.with(id, label).step();
  writing.commit();
}

}  // namespace gridmill
