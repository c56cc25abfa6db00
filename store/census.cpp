#include "store/census.h"

#include <array>

#include "store/tables.h"

namespace gridmill {
namespace {

// Counts the values of each byte of the sets: five additions a puzzle, and no branch.
class TechniqueCounter {
 public:
  void add(TechniqueSet techniques, bool counts) {
    for (int byte = 0; byte < kBytes; ++byte) {
      seen_[byte][(techniques.bits() >> 8 * byte) & 0xff] += counts;
    }
  }

  std::map<Technique, std::uint64_t> totals() const {
    std::map<Technique, std::uint64_t> totals;
    for (int byte = 0; byte < kBytes; ++byte) {
      for (std::uint64_t value = 0; value < 256; ++value) {
        if (seen_[byte][value] == 0) continue;
        for (Technique technique : TechniqueSet::from_bits(value << 8 * byte)) {
          totals[technique] += seen_[byte][value];
        }
      }
    }
    return totals;
  }

 private:
  static constexpr int kBytes = (kTechniqueCount + 7) / 8;
  std::array<std::array<std::uint32_t, 256>, kBytes> seen_{};
};

void count_in(Statistics& statistics, const Kind& kind, std::uint64_t count) {
  const Grade& grade = kind.grade;
  for (SolverTally* tally :
       {&statistics.total, &statistics.by_givens[kind.givens], &statistics.by_tier[grade.tier],
        grade.rating ? &statistics.by_rating[*grade.rating] : &statistics.unrated}) {
    tally->puzzles += count;
    if (grade.solved_by) tally->weakest[*grade.solved_by] += count;
  }
  statistics.tiers_by_givens[kind.givens][grade.tier] += count;
  statistics.methods[kind.method] += count;
  statistics.grader_versions[kind.grader_version] += count;
}

// The puzzles of each kind that pass. Their techniques go into `statistics`.
std::vector<std::uint64_t> count_with_techniques(const Catalog& catalog, const Filter& filter,
                                                 Statistics& statistics) {
  const std::vector<std::uint8_t> passes = catalog.kinds_passing(filter);
  std::vector<std::uint64_t> counts(passes.size());
  TechniqueCounter counter;
  catalog.scan([&, required = filter.required](PuzzleId /*first*/, std::span<const Card> cards) {
    for (Card card : cards) {
      const bool counted = passes[card.kind()] & card.techniques().includes(required);
      counts[card.kind()] += counted;
      counter.add(card.techniques(), counted);
    }
  });
  statistics.techniques = counter.totals();
  return counts;
}

}  // namespace

Statistics take_census(Catalog& catalog, const Filter& filter, CensusDetail detail) {
  const Transaction reading(catalog.database(), Transaction::kRead);
  catalog.refresh();
  catalog.check_size();
  Statistics statistics;
  const std::vector<std::uint64_t> counts =
      detail == CensusDetail::kWithTechniques
          ? count_with_techniques(catalog, filter, statistics)
          : catalog.counts([&](const Kind& kind) { return kind.passes(filter); }, filter.required);

  std::map<RecipeId, std::uint64_t> by_recipe;
  for (std::size_t place = 0; place < counts.size(); ++place) {
    if (counts[place] == 0) continue;
    count_in(statistics, catalog.kinds()[place], counts[place]);
    by_recipe[catalog.kinds()[place].recipe] += counts[place];
  }
  for (const auto& [id, recipe] : read_recipes(catalog.database())) {
    if (by_recipe.contains(id)) statistics.recipes.push_back({recipe, by_recipe[id]});
  }
  return statistics;
}

std::uint64_t count_undecided(Catalog& catalog, const Filter& filter) {
  if (filter.rating && tier_of(filter.rating->highest) != Tier::kExtreme) return 0;
  if (!filter.looks_at_grade()) return 0;
  const Transaction reading(catalog.database(), Transaction::kRead);
  catalog.refresh();
  Filter decidable = filter;
  decidable.rating.reset();
  return catalog.count([&](Kind kind) {
    const bool open =
        filter.rating || filter.required.any() || (filter.solved_by.any() && !kind.grade.solved_by);
    kind.grade.solved_by = kind.grade.solved_by.value_or(LogicalSolver::kFull);
    return !kind.grade.rating && open && kind.passes(decidable);
  });
}

}  // namespace gridmill
