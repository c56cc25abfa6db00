#include "gen/offers.h"

#include "gen/forced.h"
#include "solve/core/canonical.h"

namespace gridmill {
namespace {

constexpr std::uint8_t kNeverSeen = 0;
constexpr std::uint8_t kSeenTwice = 255;

// Two solutions with one fingerprint count as one, which only costs a question.
std::uint8_t fingerprint(const Grid& solution) { return 1 + key_of(solution) % (kSeenTwice - 1); }

struct OfferList {
  const Grid& position;
  const Grid* solution;
  ForcedCells givens{position};
  std::vector<Offer> offers;

  // `offer` has its digits up to the cell `filled` of its orbit.
  void complete(Offer offer, int filled) {
    if (filled == offer.orbit->size()) return offers.push_back(offer);
    const Cell cell = offer.orbit->cells[filled];
    if (position[cell] != kBlank) {
      offer.digits[filled] = position[cell];
      return complete(offer, filled + 1);
    }
    for (Digit digit :
         solution != nullptr ? DigitSet::of((*solution)[cell]) : givens.candidates(cell)) {
      offer.digits[filled] = digit;
      givens.toggle(cell, digit);
      complete(offer, filled + 1);
      givens.toggle(cell, digit);
    }
  }
};

}  // namespace

std::vector<Offer> list_offers(const Grid& position, std::span<const Orbit> orbits,
                               const Grid* solution) {
  OfferList list{position, solution};
  for (const Orbit& orbit : orbits) list.complete({&orbit, {}}, 0);
  return std::move(list.offers);
}

Sightings::Sightings(std::span<const Orbit> orbits) : orbits_(orbits) {
  for (int i = 0; i < orbits.front().size(); ++i) codes_per_orbit_ *= 9;
  first_seen_in_.resize(orbits.size() * codes_per_orbit_, kNeverSeen);
}

std::size_t Sightings::index(const Offer& offer) const {
  std::size_t code = 0;
  for (int i = 0; i < offer.orbit->size(); ++i) code = code * 9 + offer.digits[i] - 1;
  return (offer.orbit - orbits_.data()) * codes_per_orbit_ + code;
}

bool Sightings::seen_twice(const Offer& offer) const {
  return first_seen_in_[index(offer)] == kSeenTwice;
}

void Sightings::record(const Grid& solution) {
  const std::uint8_t mark = fingerprint(solution);
  for (const Orbit& orbit : orbits_) {
    Offer offer{&orbit, {}};
    for (int i = 0; i < orbit.size(); ++i) offer.digits[i] = solution[orbit.cells[i]];
    std::uint8_t& seen = first_seen_in_[index(offer)];
    seen = seen == kNeverSeen || seen == mark ? mark : kSeenTwice;
  }
}

}  // namespace gridmill
