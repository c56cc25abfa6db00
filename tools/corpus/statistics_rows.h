// Lays statistics out as rows: one for each solver in the formats for programs, and a column for
// each solver in the table that people read.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "store/formats/layout.h"
#include "store/statistics.h"
#include "tools/io/output.h"

namespace gridmill {

enum class Grouping : std::uint8_t { kGivens, kTier, kRating, kTechnique };
using GroupingSet = BitSet<Grouping, std::uint8_t, 4>;

constexpr std::string_view name_of(Grouping grouping) {
  constexpr std::array<std::string_view, 4> kNames = {"givens", "tier", "rating", "technique"};
  return kNames[static_cast<int>(grouping)];
}

Schema statistics_schema(Grouping grouping);
// The writer's layout must come from that schema.
void write_statistics(RowWriter& writer, const Statistics& statistics, Grouping grouping);

// The table for people, in percent, with a closing row for all puzzles.
void write_readable_table(const std::optional<std::string>& path, const Statistics& statistics,
                          Grouping grouping);

}  // namespace gridmill
