// Grades against the answers of Sudoku Explainer, skfr and brute force.
#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include "tests/solve/logic/grading.h"

namespace gridmill::testing {
namespace {

// Counts the ratings that are equal to a reference, and those within 0.3 of it.
struct Agreement {
  int rated = 0;
  int equal = 0;
  int near = 0;

  void add(Rating ours, Rating reference) {
    ++rated;
    equal += static_cast<int>(ours == reference);
    near += static_cast<int>(std::abs(ours.tenths - reference.tenths) <= 3);
  }
};

Rating rating_in(const Row& row, const std::string& column) {
  return {static_cast<int>(std::lround(10 * std::stod(row.at(column))))};
}

// Also expects what must be exact: `solved_by`, the tier, and every rating below chains.
Agreement agreement_with(const std::vector<Row>& rows, const std::string& column = "rating") {
  Agreement agreement;
  for (const Row& row : rows) {
    SCOPED_TRACE(row.at("puzzle"));
    const Grade grade = grade_canonical(canonical_puzzle(row.at("puzzle"))).value();
    const Rating reference = rating_in(row, column);
    EXPECT_EQ(name_of(grade.solved_by.value()), row.at("solved_by"));
    EXPECT_EQ(name_of(grade.tier), name_of(tier_of(reference)));
    if (grade.tier != Tier::kExtreme) {
      EXPECT_EQ(grade.rating.value().tenths, reference.tenths);
    }
    agreement.add(grade.rating.value(), reference);
  }
  EXPECT_GT(agreement.rated, 0);
  return agreement;
}

TEST(Agreement, OnRandomPuzzles) {
  const Agreement agreement = agreement_with(read_tsv(data_path("rated_random.tsv")));
  EXPECT_GE(agreement.equal, 0.995 * agreement.rated);
}

TEST(Agreement, OnPuzzlesOfEveryRating) {
  const Agreement agreement = agreement_with(read_tsv(data_path("rated_spread.tsv")));
  EXPECT_GE(agreement.equal, 0.96 * agreement.rated);
  EXPECT_GE(agreement.near, 0.995 * agreement.rated);
}

// The well-posed boards of a public benchmark.
class BenchmarkBoards : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto path = shared_data_path("boards_1971.tsv");
    if (!path) GTEST_SKIP() << "boards_1971.tsv is not in GRIDMILL_SHARED_DATA";
    for (const Row& row : read_tsv(*path)) {
      if (row.at("solutions") != "1") continue;
      (row.at("rating").empty() ? beyond_explainer_ : rated_).push_back(row);
    }
  }

  std::vector<Row> rated_;
  std::vector<Row> beyond_explainer_;
};

TEST_F(BenchmarkBoards, AgreeWithTheExplainer) {
  const Agreement agreement = agreement_with(rated_);
  EXPECT_GE(agreement.equal, 0.99 * agreement.rated);
  EXPECT_EQ(agreement.near, agreement.rated);
}

// A sample, and none of the boards that take a second each.
TEST_F(BenchmarkBoards, AgreeWithSkfrWhereTheExplainerIsTooSlow) {
  std::vector<Row> sample;
  for (std::size_t i = 0; i < beyond_explainer_.size(); i += 8) {
    const Row& row = beyond_explainer_[i];
    if (row.at("skfr_rating").empty() || rating_in(row, "skfr_rating") > Rating{110}) continue;
    sample.push_back(row);
  }
  const Agreement agreement = agreement_with(sample, "skfr_rating");
  EXPECT_GE(agreement.near, 0.9 * agreement.rated);
}

}  // namespace
}  // namespace gridmill::testing
