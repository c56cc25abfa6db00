// The techniques of the rating ladder, as plain data. Their finders are in solve/logic.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "solve/core/rating.h"
#include "solve/core/sets.h"

namespace gridmill {

// Corpora store these numbers: add new techniques at the end.
enum class Technique : std::uint8_t {
  kFullHouse,
  kHiddenSingle,
  kDirectPointing,
  kDirectClaiming,
  kDirectHiddenPair,
  kNakedSingle,
  kDirectHiddenTriple,
  kPointing,
  kClaiming,
  kNakedPair,
  kXWing,
  kHiddenPair,
  kNakedTriple,
  kSwordfish,
  kHiddenTriple,
  kXyWing,
  kXyzWing,
  kUniqueRectangle,
  kUniqueLoop,
  kNakedQuad,
  kJellyfish,
  kHiddenQuad,
  kBug,
  kAlignedPairExclusion,
  kXCycle,
  kYCycle,
  kXChain,
  kMixedCycle,
  kForcingChain,
  kAlignedTripletExclusion,
  kNishio,
  kMultipleChain,
  kDynamicChain,
  kDynamicPlusChain,
  kNestedChain,
};
inline constexpr int kTechniqueCount = static_cast<int>(Technique::kNestedChain) + 1;
using TechniqueSet = BitSet<Technique, std::uint64_t, kTechniqueCount>;

std::string_view name_of(Technique technique);

// What a step of the technique can be rated. Chains have no upper limit: length adds to them.
RatingRange ratings_of(Technique technique);

// Also reads other common names, such as "y-wing".
std::optional<Technique> find_technique(std::string_view name);

}  // namespace gridmill
