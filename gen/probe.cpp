#include "gen/probe.h"

#include <algorithm>

#include "gen/forced.h"

namespace gridmill {
namespace {

constexpr std::uint64_t kWorkOfADig = 15;
// A question that needs more seldom has just one solution, and holds up its walk.
constexpr int kMostGuesses = 24;
// Trades that leave more candidates than this are most of the cost and few of the finds.
constexpr int kMostCandidates = 200;

// Digits for the cells of one blank orbit.
struct Offer {
  const Orbit* orbit;
  std::array<Digit, 4> digits;
};

// Remembers which offers agree with two different solutions of the reduced puzzle: those cannot
// make it well-posed, and need not be asked about. That spares more than half of the questions.
class Sightings {
 public:
  explicit Sightings(std::span<const Orbit> orbits) : orbits_(orbits) {
    for (int i = 0; i < orbits.front().size(); ++i) codes_per_orbit_ *= 9;
    first_seen_in_.resize(orbits.size() * codes_per_orbit_);
  }

  bool seen_twice(const Offer& offer) const {
    return first_seen_in_[index(*offer.orbit, [&](int i) { return offer.digits[i]; })] == kTwice;
  }

  void record(const Grid& solution) {
    const std::uint8_t mark = fingerprint(solution);
    for (const Orbit& orbit : orbits_) {
      std::uint8_t& seen =
          first_seen_in_[index(orbit, [&](int i) { return solution[orbit.cells[i]]; })];
      seen = seen == kNever || seen == mark ? mark : kTwice;
    }
  }

 private:
  static constexpr std::uint8_t kNever = 0;
  static constexpr std::uint8_t kTwice = 255;

  // Two solutions with one fingerprint count as one, which only costs a question.
  static std::uint8_t fingerprint(const Grid& solution) {
    std::uint64_t hash = 0;
    for (int start = 0; start < 72; start += 8) {
      std::uint64_t cells = 0;
      for (int i = 0; i < 8; ++i) cells |= std::uint64_t{solution[start + i]} << (8 * i);
      hash = hash * 17 + cells;
    }
    return 1 + scramble(hash) % (kTwice - 1);
  }

  template <typename DigitAt>
  std::size_t index(const Orbit& orbit, const DigitAt& digit_at) const {
    std::size_t code = 0;
    for (int i = 0; i < orbit.size(); ++i) code = code * 9 + digit_at(i) - 1;
    return (&orbit - orbits_.data()) * codes_per_orbit_ + code;
  }

  std::span<const Orbit> orbits_;
  std::size_t codes_per_orbit_ = 1;
  std::vector<std::uint8_t> first_seen_in_;
};

// Lists the ways to fill orbits without a conflict.
struct OfferList {
  // What the reduced puzzle forces, and the solution if that must stay.
  const Grid& settled;
  const Grid* solution;
  ForcedCells givens{settled};
  std::vector<Offer> offers;

  void add(Offer offer, int filled = 0) {
    if (filled == offer.orbit->size()) return offers.push_back(offer);
    const Cell cell = offer.orbit->cells[filled];
    if (settled[cell] != kBlank) {
      offer.digits[filled] = settled[cell];
      return add(offer, filled + 1);
    }
    for (Digit digit :
         solution != nullptr ? DigitSet::of((*solution)[cell]) : givens.candidates(cell)) {
      offer.digits[filled] = digit;
      givens.toggle(cell, digit);
      add(offer, filled + 1);
      givens.toggle(cell, digit);
    }
  }
};

int count_candidates(const Grid& position) {
  const ForcedCells cells(position);
  int count = 0;
  for (Cell cell : ~givens_of(position)) count += cells.candidates(cell).size();
  return count;
}

lanes::Job<> trade(lanes::Lane& lane, const DigRules& rules, Probe& probe) {
  lane.load(probe.origin.puzzle);
  for (Cell cell : probe.orbit) lane.take(cell);
  const Grid reduced = lane.puzzle();
  co_await lane.deduce();
  const Grid settled = lane.position();
  ++probe.work;
  probe.put_off = !probe.thorough && count_candidates(settled) > kMostCandidates;
  if (probe.put_off) co_return;
  lane.load(settled);

  std::vector<Orbit> blanks;
  std::ranges::copy_if(rules.orbits.all(), std::back_inserter(blanks), [&](const Orbit& orbit) {
    return orbit.size() == probe.orbit.size() &&
           std::ranges::any_of(orbit, [&](Cell cell) { return settled[cell] == kBlank; });
  });
  if (blanks.empty()) co_return;
  OfferList list{settled, rules.seed_grid ? &probe.origin.solution : nullptr};
  for (const Orbit& orbit : blanks) list.add({&orbit, {}});

  Sightings sightings(blanks);
  sightings.record(probe.origin.solution);
  for (const Offer& offer : list.offers) {
    if (probe.abandoned) co_return;
    if (sightings.seen_twice(offer)) continue;
    const Orbit& orbit = *offer.orbit;
    for (int i = 0; i < orbit.size(); ++i) {
      if (settled[orbit.cells[i]] == kBlank) lane.give(orbit.cells[i], offer.digits[i]);
    }
    const Solutions solutions = co_await lane.count_solutions_within(kMostGuesses);
    ++probe.work;
    for (int i = 0; i < static_cast<int>(solutions); ++i) sightings.record(lane.solution(i));
    if (solutions == Solutions::kOne && !lane.gave_up()) {
      Draft draft{reduced, lane.solution()};
      for (Cell cell : orbit) draft.puzzle[cell] = draft.solution[cell];
      if (draft.puzzle != probe.origin.puzzle) probe.found.push_back(draft);
    }
    for (Cell cell : orbit) {
      if (settled[cell] == kBlank) lane.take(cell);
    }
  }

  Random random(probe.seed);
  for (Draft& draft : probe.found) {
    if (probe.abandoned) co_return;
    co_await dig(lane, rules, random, draft);
    probe.work += kWorkOfADig;
  }
}

// Gives up the orbit, then rules out one rival solution after another with a new given each.
lanes::Job<> grow(lanes::Lane& lane, const DigRules& rules, Probe& probe) {
  constexpr int kTries = 8;
  const Grid& solution = probe.origin.solution;
  Random random(probe.seed);
  for (int attempt = 0; attempt < kTries && !probe.abandoned; ++attempt) {
    lane.load(probe.origin.puzzle);
    for (Cell cell : probe.orbit) lane.take(cell);
    for (;;) {
      const Solutions solutions = co_await lane.count_solutions();
      ++probe.work;
      if (solutions == Solutions::kOne) break;
      const Grid& rival = lane.solution(lane.solution(0) == solution ? 1 : 0);
      std::vector<Orbit> telling = rules.orbits.all();
      std::erase_if(telling, [&](const Orbit& orbit) {
        return std::ranges::all_of(orbit, [&](Cell cell) { return rival[cell] == solution[cell]; });
      });
      for (Cell cell : telling[random.below(telling.size())]) lane.give(cell, solution[cell]);
    }
    if (count_givens(lane.puzzle()) != count_givens(probe.origin.puzzle) + probe.orbit.size())
      continue;
    probe.found.push_back({lane.puzzle(), solution});
    co_await dig(lane, rules, random, probe.found.back());
    probe.work += kWorkOfADig;
  }
}

}  // namespace

lanes::Job<> run_probe(lanes::Lane& lane, const DigRules& rules, Probe& probe) {
  if (probe.kind == Probe::Kind::kTrade) return trade(lane, rules, probe);
  if (probe.kind == Probe::Kind::kGrow) return grow(lane, rules, probe);
  probe.work = kWorkOfADig;
  return dig_new(lane, rules, probe.seed, probe.found.emplace_back());
}

}  // namespace gridmill
