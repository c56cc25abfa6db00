// Copies other corpora into one: puzzles, grades, recipes, marks and resume points.
#pragma once

#include <cstdint>
#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "store/corpus_reader.h"
#include "tools/cli/progress.h"
#include "tools/corpus/intake.h"

namespace gridmill {

// Every step can be repeated without effect, so a merge that was cut off is simply run again.
class Merger {
 public:
  Merger(Intake& intake, ProgressBar& progress, std::stop_token stop)
      : intake_(intake), progress_(progress), stop_(std::move(stop)) {}

  // Reports damage in the source, and takes what is sound.
  void merge(const std::string& path);

  std::uint64_t faults() const { return faults_; }
  // Of all the sources so far.
  const std::vector<StoredRecipe>& recipes() const { return recipes_; }

 private:
  // A source's recipe ids, with what they are in the target.
  using RecipeMap = std::map<RecipeId, RecipeId>;

  RecipeMap copy_recipes(const CorpusReader& source);
  void copy_puzzles(CorpusReader& source, const RecipeMap& recipes);
  void copy_marks(const CorpusReader& source);
  void report(const CorpusReader& source, std::string_view fault);

  Intake& intake_;
  ProgressBar& progress_;
  std::stop_token stop_;
  std::uint64_t faults_ = 0;
  std::vector<StoredRecipe> recipes_;
};

}  // namespace gridmill
