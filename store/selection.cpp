#include "store/selection.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "store/marks.h"
#include "store/tables.h"

namespace gridmill {
namespace {

// How many ids are put in order at a time, which bounds the memory of a sort.
constexpr std::uint64_t kLargestRound = 1 << 18;

constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

// How many puzzles to look at, to be nearly sure of finding `wanted` in the part.
std::uint64_t round_size(std::uint64_t wanted, const std::optional<Part>& part) {
  wanted = std::min(wanted, kLargestRound);
  if (!part) return wanted;
  return std::min(kLargestRound, (wanted + 64) * 3 / 2 * Part::kWhole / (part->end - part->begin));
}

// Unless it simply takes the first few, a query needs them all.
std::uint64_t matches_needed(const Query& query) {
  const bool takes_first =
      !query.part && !query.unused && !query.marked && !query.random_seed && !query.sort;
  return takes_first ? query.limit.value_or(kNoLimit) : kNoLimit;
}

}  // namespace

Selection::Selection(Catalog& catalog, Query query)
    : database_(catalog.database()), query_(std::move(query)), catalog_(catalog) {
  const Transaction reading(database_, Transaction::kRead);
  catalog_.refresh();
  catalog_.check_size();
  matches_ = IdSet(catalog_.size());
  if (query_.part && query_.part->begin == query_.part->end) return;
  match_filter();
  match_marks();
}

void Selection::match_filter() {
  const std::vector<std::uint8_t> passes = catalog_.kinds_passing(query_.filter);
  const TechniqueSet required = query_.filter.required;
  const auto passing_kinds = std::count(passes.begin(), passes.end(), true);
  if (passing_kinds == 0) return;
  if (passing_kinds == std::ssize(passes) && required.empty()) {
    matches_.insert_if(1, catalog_.size(), [](PuzzleId /*id*/) { return true; });
    return;
  }
  std::uint64_t found = 0;
  const auto match_block = [&](PuzzleId first, std::span<const Card> cards) {
    found += matches_.insert_if(first, first + std::ssize(cards) - 1, [&](PuzzleId id) {
      const Card card = cards[id - first];
      return passes[card.kind()] & card.techniques().includes(required);
    });
  };
  catalog_.scan(match_block, [&] { return found >= matches_needed(query_); });
}

void Selection::match_marks() {
  if (query_.unused) {
    for_each_marked(database_, std::nullopt, [&](PuzzleId id) { matches_.erase(id); });
  }
  if (!query_.marked) return;
  IdSet marked(matches_.highest());
  for_each_marked(database_, query_.marked, [&](PuzzleId id) {
    if (!matches_.contains(id)) return;
    marked.insert(id);
    in_order_of_marking_.push_back(id);
  });
  matches_ = std::move(marked);
}

std::uint64_t Selection::count() {
  if (!query_.part) return std::min(matches_.size(), query_.limit.value_or(kNoLimit));
  std::uint64_t count = 0;
  take(matches_, sorted_order(catalog_, {}), [&](const StoredPuzzle&) { ++count; });
  return count;
}

void Selection::for_each(const PuzzleVisitor& visit) {
  const Ordering sorted = sorted_order(catalog_, query_.sort.value_or(Sort{}));
  if (query_.random_seed && query_.sort) {
    IdSet sample(matches_.highest());
    take(matches_, random_order(*query_.random_seed),
         [&](const StoredPuzzle& puzzle) { sample.insert(puzzle.id); });
    take(std::move(sample), sorted, visit);
  } else if (query_.random_seed) {
    take(matches_, random_order(*query_.random_seed), visit);
  } else if (query_.marked && !query_.sort) {
    take(matches_, listed_order(in_order_of_marking_), visit);
  } else {
    take(matches_, sorted, visit);
  }
}

void Selection::take(IdSet ids, const Ordering& order, const PuzzleVisitor& visit) const {
  std::uint64_t wanted = query_.limit.value_or(kNoLimit);
  PuzzleFetcher fetcher(database_, [&](const StoredPuzzle& puzzle) {
    if (wanted == 0 || (query_.part && !query_.part->contains(puzzle.record.key))) return;
    if (!query_.filter.accepts(puzzle.record.grade)) {
      require_sound(database_, {.id = puzzle.id, .fault = "it does not fit the summary"});
    }
    --wanted;
    visit(puzzle);
  });
  while (wanted > 0 && ids.size() > 0) {
    const std::vector<PuzzleId> round = order(ids, round_size(wanted, query_.part));
    if (round.empty()) break;
    for (auto id = round.begin(); id != round.end() && wanted > 0; ++id) {
      ids.erase(*id);
      fetcher.request(*id);
    }
    fetcher.flush();
  }
}

}  // namespace gridmill
