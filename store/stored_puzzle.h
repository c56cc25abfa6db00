// A row of a corpus.
#pragma once

#include <cstdint>
#include <string>

#include "solve/core/record.h"
#include "store/recipe.h"

namespace gridmill {

// From 1 without gaps, in order of arrival.
using PuzzleId = std::int64_t;

struct StoredPuzzle {
  PuzzleId id = 0;
  Record record;
  RecipeId recipe = 0;
  int grader_version = 0;
  // What is wrong with a row that was damaged or edited. Only its `id` then means anything.
  std::string fault;

  bool operator==(const StoredPuzzle&) const = default;
};

}  // namespace gridmill
