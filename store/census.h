// Counts a corpus's puzzles from its summary and cards, without reading a row.
#pragma once

#include <cstdint>

#include "solve/core/filter.h"
#include "store/catalog.h"
#include "store/statistics.h"

namespace gridmill {

// Statistics::techniques costs a pass over the cards, so it is filled only on request.
enum class CensusDetail : std::uint8_t { kWithoutTechniques, kWithTechniques };

Statistics take_census(Catalog& catalog, const Filter& filter, CensusDetail detail);

// The unrated puzzles that a full grade might let through the filter.
std::uint64_t count_undecided(Catalog& catalog, const Filter& filter);

}  // namespace gridmill
