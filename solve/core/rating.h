// Difficulty on Sudoku Explainer's scale, and the tiers that divide it.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "solve/core/sets.h"

namespace gridmill {

struct Rating {
  int tenths = 0;
  constexpr auto operator<=>(const Rating&) const = default;
};

// "4.2"
std::string to_string(Rating rating);

inline constexpr Rating kHighestRating{200};

// Both ends belong to it.
struct RatingRange {
  Rating lowest{0};
  Rating highest = kHighestRating;

  constexpr bool contains(Rating rating) const { return lowest <= rating && rating <= highest; }
  constexpr bool operator==(const RatingRange&) const = default;
};

// "3.0-4.5", or "4.2" for a single rating.
std::string to_string(RatingRange range);

enum class Tier : std::uint8_t { kEasy, kMedium, kHard, kExpert, kExtreme };
using TierSet = BitSet<Tier, std::uint8_t, 5>;

std::string_view name_of(Tier tier);

constexpr RatingRange ratings_of(Tier tier) {
  constexpr std::array<RatingRange, 5> kRanges = {
      {{{10}, {14}}, {{15}, {24}}, {{25}, {41}}, {{42}, {64}}, {{65}, kHighestRating}}};
  return kRanges[static_cast<int>(tier)];
}

constexpr Tier tier_of(Rating rating) {
  for (Tier tier : TierSet::all()) {
    if (rating <= ratings_of(tier).highest) return tier;
  }
  return Tier::kExtreme;
}

}  // namespace gridmill
