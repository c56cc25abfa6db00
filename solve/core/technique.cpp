#include "solve/core/technique.h"

#include <array>
#include <utility>

#include "solve/core/names.h"

namespace gridmill {
namespace {

struct Entry {
  std::string_view name;
  int lowest_tenths;
  int highest_tenths;
};

constexpr int kUnlimited = kHighestRating.tenths;

// In the order of the enum.
constexpr std::array<Entry, kTechniqueCount> kEntries = {{
    {"full-house", 10, 10},
    {"hidden-single", 12, 15},
    {"direct-pointing", 17, 17},
    {"direct-claiming", 19, 19},
    {"direct-hidden-pair", 20, 20},
    {"naked-single", 23, 23},
    {"direct-hidden-triple", 25, 25},
    {"pointing", 26, 26},
    {"claiming", 28, 28},
    {"naked-pair", 30, 30},
    {"x-wing", 32, 32},
    {"hidden-pair", 34, 34},
    {"naked-triple", 36, 36},
    {"swordfish", 38, 38},
    {"hidden-triple", 40, 40},
    {"xy-wing", 42, 42},
    {"xyz-wing", 44, 44},
    {"unique-rectangle", 45, 48},
    {"unique-loop", 46, 53},
    {"naked-quad", 50, 50},
    {"jellyfish", 52, 52},
    {"hidden-quad", 54, 54},
    {"bug", 56, 62},
    {"aligned-pair-exclusion", 62, 62},
    {"x-cycle", 65, kUnlimited},
    {"y-cycle", 65, kUnlimited},
    {"x-chain", 66, kUnlimited},
    {"mixed-cycle", 70, kUnlimited},
    {"forcing-chain", 70, kUnlimited},
    {"aligned-triplet-exclusion", 75, 75},
    {"nishio", 75, kUnlimited},
    {"multiple-chain", 80, kUnlimited},
    {"dynamic-chain", 85, kUnlimited},
    {"dynamic-plus-chain", 90, kUnlimited},
    {"nested-chain", 95, kUnlimited},
}};

constexpr std::array<std::pair<std::string_view, Technique>, 4> kAliases = {{
    {"y-wing", Technique::kXyWing},
    {"last-digit", Technique::kFullHouse},
    {"pointing-pair", Technique::kPointing},
    {"box-line-reduction", Technique::kClaiming},
}};

}  // namespace

std::string_view name_of(Technique technique) { return kEntries[static_cast<int>(technique)].name; }

RatingRange ratings_of(Technique technique) {
  const Entry& entry = kEntries[static_cast<int>(technique)];
  return {{entry.lowest_tenths}, {entry.highest_tenths}};
}

std::optional<Technique> find_technique(std::string_view name) {
  for (const auto& [alias, technique] : kAliases) {
    if (same_name(alias, name)) return technique;
  }
  return find_by_name(TechniqueSet::all(), name);
}

}  // namespace gridmill
