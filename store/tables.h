// Turns values into rows of the corpus's tables, and back. The caller chooses the transaction.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "store/kind.h"
#include "store/recipe.h"
#include "store/sqlite.h"
#include "store/stored_puzzle.h"

namespace gridmill {

// Rows for `read_puzzle`. `clauses` is the SQL after the table's name.
Statement select_puzzles(const Database& database, const std::string& clauses);
// Checks all that needs no solver, and says what is wrong in `fault`.
StoredPuzzle read_puzzle(const Statement& row);
// Throws DamagedCorpus if the puzzle has a fault.
void require_sound(const Database& database, const StoredPuzzle& puzzle);
PuzzleId last_puzzle_id(const Database& database);
void write_puzzles(const Database& database, std::span<const StoredPuzzle> puzzles);

class GradeUpdate {
 public:
  explicit GradeUpdate(const Database& database);
  void operator()(PuzzleId id, const Grade& grade, int grader_version);

 private:
  Statement update_;
};

// Visits the kinds in the order of their places.
void read_summary(const Database& database,
                  const std::function<void(const Kind&, std::uint64_t count)>& visit);

class SummaryUpdate {
 public:
  explicit SummaryUpdate(const Database& database);
  void operator()(std::size_t place, const Kind& kind, std::uint64_t count);

 private:
  Statement replace_;
};

class MarkInsert {
 public:
  explicit MarkInsert(const Database& database);
  // False if the puzzle had the label already.
  bool operator()(PuzzleId id, std::string_view label);

 private:
  const Database& database_;
  Statement insert_;
};

Recipes read_recipes(const Database& database);
void write_recipe(const Database& database, RecipeId id, const StoredRecipe& recipe);

ResumePoints read_resume_points(const Database& database);
void write_resume_points(const Database& database, const ResumePoints& points);

}  // namespace gridmill
