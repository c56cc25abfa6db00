#include "gen/probe.h"

#include <algorithm>

#include "gen/forced.h"

namespace gridmill {
namespace {

constexpr std::uint64_t kWorkOfADig = 15;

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

// Every way to fill `offer.orbit` from its cell `filled` on without a conflict. With a `solution`,
// only the way that agrees with it.
void list_offers(ForcedCells& givens, const Grid* solution, Offer offer, int filled,
                 std::vector<Offer>& offers) {
  if (filled == offer.orbit->size()) return offers.push_back(offer);
  const Cell cell = offer.orbit->cells[filled];
  for (Digit digit :
       solution != nullptr ? DigitSet::of((*solution)[cell]) : givens.candidates(cell)) {
    offer.digits[filled] = digit;
    givens.toggle(cell, digit);
    list_offers(givens, solution, offer, filled + 1, offers);
    givens.toggle(cell, digit);
  }
}

lanes::Job<> trade(lanes::Lane& lane, const DigRules& rules, Probe& probe) {
  lane.load(probe.origin.puzzle);
  for (Cell cell : probe.orbit) lane.take(cell);

  std::vector<Orbit> blanks;
  std::ranges::copy_if(rules.orbits.all(), std::back_inserter(blanks), [&](const Orbit& orbit) {
    return orbit.size() == probe.orbit.size() && !orbit.is_given_in(lane.puzzle());
  });
  std::vector<Offer> offers;
  ForcedCells givens(lane.puzzle());
  const Grid* fixed_solution = rules.seed_grid ? &probe.origin.solution : nullptr;
  for (const Orbit& orbit : blanks) list_offers(givens, fixed_solution, {&orbit, {}}, 0, offers);

  Sightings sightings(blanks);
  sightings.record(probe.origin.solution);
  for (const Offer& offer : offers) {
    if (probe.abandoned) break;
    if (sightings.seen_twice(offer)) continue;
    for (int i = 0; i < offer.orbit->size(); ++i) lane.give(offer.orbit->cells[i], offer.digits[i]);
    const Solutions solutions = co_await lane.count_solutions();
    ++probe.work;
    for (int i = 0; i < static_cast<int>(solutions); ++i) sightings.record(lane.solution(i));
    if (solutions == Solutions::kOne && lane.puzzle() != probe.origin.puzzle) {
      probe.found.push_back({lane.puzzle(), lane.solution()});
    }
    for (Cell cell : *offer.orbit) lane.take(cell);
  }

  Random random(probe.seed);
  for (Draft& draft : probe.found) {
    if (probe.abandoned) break;
    co_await dig(lane, rules, random, draft);
    probe.work += kWorkOfADig;
  }
}

lanes::Job<> grow(lanes::Lane& lane, const DigRules& rules, Probe& probe) {
  constexpr int kTries = 8;
  constexpr std::size_t kOrbitsAdded = 4;
  std::vector<std::uint8_t> given;
  std::vector<std::uint8_t> blank;
  for (std::size_t i = 0; i < rules.orbits.all().size(); ++i) {
    (rules.orbits.all()[i].is_given_in(probe.origin.puzzle) ? given : blank).push_back(i);
  }
  Random random(probe.seed);
  for (int attempt = 0; attempt < kTries && !probe.abandoned; ++attempt) {
    random.shuffle(given);
    random.shuffle(blank);
    // The new givens are dug last, so that they stay if any old one can go instead.
    std::vector<std::uint8_t> order = given;
    Draft draft = probe.origin;
    for (std::uint8_t added : std::span(blank).first(std::min(kOrbitsAdded, blank.size()))) {
      for (Cell cell : rules.orbits.all()[added]) draft.puzzle[cell] = draft.solution[cell];
      order.push_back(added);
    }
    co_await dig_in_order(lane, rules, order, draft);
    probe.found.push_back(draft);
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
