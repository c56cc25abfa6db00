// Every filter as a recipe. What was made is judged by `grade`, `solve` and the cells themselves.
#include <map>

#include "tests/cli/making/making_test.h"

namespace gridmill::testing {
namespace {

// The cell that must hold a given if the one in that row and column does.
using Partner = int (*)(int row, int column);

const std::map<std::string, Partner> kPartners = {
    {"rotate180", [](int row, int column) { return 80 - (row * 9 + column); }},
    {"rotate90", [](int row, int column) { return column * 9 + 8 - row; }},
    {"mirror", [](int row, int column) { return row * 9 + 8 - column; }},
    {"flip", [](int row, int column) { return (8 - row) * 9 + column; }},
    {"diagonal", [](int row, int column) { return column * 9 + row; }},
};

bool is_symmetric(const std::string& puzzle, Partner partner) {
  for (int cell = 0; cell < 81; ++cell) {
    if ((puzzle[cell] == '.') != (puzzle[partner(cell / 9, cell % 9)] == '.')) return false;
  }
  return true;
}

class FilterAsRecipe : public MakingTest {
 protected:
  // The puzzles of `generate`, graded afresh.
  std::vector<Row> made(const std::string& order, std::size_t expected) const {
    std::vector<Row> rows = table_of("gridmill generate --seed 21 " + order + " | gridmill grade");
    EXPECT_EQ(rows.size(), expected) << order;
    return rows;
  }

  // How often each combination of values in those columns occurs.
  static std::map<std::string, int> tally(const std::vector<Row>& rows,
                                          const std::vector<std::string>& columns) {
    std::map<std::string, int> counts;
    for (const Row& row : rows) {
      std::string values;
      for (const std::string& column : columns)
        values += (values.empty() ? "" : " ") + row.at(column);
      ++counts[values];
    }
    return counts;
  }

  // The statuses that `solve` gives the puzzles without one given, or one given and its partner.
  std::string statuses_with_a_given_less(const std::vector<Row>& rows,
                                         Partner partner = nullptr) const {
    std::string boards;
    for (const Row& row : rows) {
      for (int cell = 0; cell < 81; ++cell) {
        std::string board = row.at("puzzle");
        if (board[cell] == '.') continue;
        board[cell] = '.';
        if (partner != nullptr) board[partner(cell / 9, cell % 9)] = '.';
        boards += board + '\n';
      }
    }
    write("boards", boards);
    return run("gridmill solve boards --format csv --columns status | tail -n +2 | sort -u").out;
  }
};

using Tallies = std::map<std::string, int>;

TEST_F(FilterAsRecipe, EachGivenCountTimesEachTierIsABucket) {
  EXPECT_EQ(tally(made("--givens 26,28-29 --tier easy,hard --count 2", 12), {"givens", "tier"}),
            (Tallies{{"26 easy", 2},
                     {"26 hard", 2},
                     {"28 easy", 2},
                     {"28 hard", 2},
                     {"29 easy", 2},
                     {"29 hard", 2}}));
}

TEST_F(FilterAsRecipe, ThePublishersOrder) {
  const std::vector<Row> rows =
      made("--tier easy,medium,hard,expert,extreme --symmetry rotate180 --count 4", 20);
  EXPECT_EQ(tally(rows, {"tier"}),
            (Tallies{{"easy", 4}, {"medium", 4}, {"hard", 4}, {"expert", 4}, {"extreme", 4}}));
  for (const Row& row : rows)
    EXPECT_TRUE(is_symmetric(row.at("puzzle"), kPartners.at("rotate180")));
}

TEST_F(FilterAsRecipe, Rating) {
  for (const Row& row : made("--rating 2.6-4.2 --count 10", 10)) {
    EXPECT_GE(std::stod(row.at("rating")), 2.6);
    EXPECT_LE(std::stod(row.at("rating")), 4.2);
  }
  EXPECT_EQ(tally(made("--rating 7.2 --count 3", 3), {"rating"}), (Tallies{{"7.2", 3}}));
}

TEST_F(FilterAsRecipe, RequiresAllTheListedTechniques) {
  for (const Row& row : made("--requires Y-Wing,pointing --count 4", 4)) {
    EXPECT_THAT(row.at("techniques"), HasSubstr("xy-wing"));
    EXPECT_THAT(row.at("techniques"), HasSubstr("pointing"));
  }
}

TEST_F(FilterAsRecipe, ARareTechnique) {
  for (const Row& row : made("--requires swordfish --count 1", 1))
    EXPECT_THAT(row.at("techniques"), HasSubstr("swordfish"));
}

TEST_F(FilterAsRecipe, SolvedBy) {
  for (std::string solver : {"singles", "pairs", "classic", "extended", "full"})
    EXPECT_EQ(tally(made("--count 3 --solved-by " + solver, 3), {"solved_by"}),
              (Tallies{{solver, 3}}));
}

TEST_F(FilterAsRecipe, EverySymmetryWithAndWithoutAGivenCount) {
  for (const auto& [name, partner] : kPartners) {
    for (const Row& row : made("--count 3 --symmetry " + name, 3))
      EXPECT_TRUE(is_symmetric(row.at("puzzle"), partner)) << name;
    const std::vector<Row> rows = made("--givens 32,33 --count 2 --symmetry " + name, 4);
    EXPECT_EQ(tally(rows, {"givens"}), (Tallies{{"32", 2}, {"33", 2}})) << name;
    for (const Row& row : rows) EXPECT_TRUE(is_symmetric(row.at("puzzle"), partner)) << name;
  }
}

// With one blank, about a third of all patterns have a symmetry by chance.
TEST_F(FilterAsRecipe, NoSymmetry) {
  for (const Row& row : made("--givens 80 --count 20 --symmetry none", 20)) {
    for (const auto& [name, partner] : kPartners)
      EXPECT_FALSE(is_symmetric(row.at("puzzle"), partner)) << name;
  }
}

TEST_F(FilterAsRecipe, WithoutAGivenCountNoGivenOrGroupCanGo) {
  EXPECT_EQ(statuses_with_a_given_less(made("--count 10", 10)), "multiple\n");
  EXPECT_EQ(
      statuses_with_a_given_less(made("--count 10 --symmetry flip", 10), kPartners.at("flip")),
      "multiple\n");
}

TEST_F(FilterAsRecipe, Minimal) {
  EXPECT_THAT(statuses_with_a_given_less(made("--givens 26 --count 5", 5)), HasSubstr("solved"));
  EXPECT_EQ(statuses_with_a_given_less(made("--givens 26 --count 5 --minimal", 5)), "multiple\n");
  EXPECT_EQ(statuses_with_a_given_less(made("--symmetry rotate180 --count 3 --minimal", 3)),
            "multiple\n");
}

TEST_F(FilterAsRecipe, ASeedGridKeepsItsClassAndGivesNoIsomorphs) {
  output_of(sample(1, 1) + " | gridmill solve --format lines > grid");
  // One grid has only 81 puzzles with 80 givens, so repeats are certain.
  const std::string order = " --givens 30,80 --count 40 --seed 1 --seed-grid $(cat grid)";
  for (const std::string& command :
       {"gridmill generate" + order,
        "gridmill build c.db" + order + "; gridmill query c.db --format lines"}) {
    write("made", output_of(command));
    EXPECT_EQ(output_of("gridmill canon made --format lines | sort -u | wc -l"), "80\n");
    EXPECT_EQ(
        output_of("gridmill solve made --format lines | gridmill canon --format lines | uniq"),
        output_of("gridmill canon grid --format lines"));
  }
}

TEST_F(FilterAsRecipe, AllTogetherAndQueryFindsThemByTheSameWords) {
  const std::string filter =
      " --givens 28 --tier hard --rating 2.6-3.4 --requires pointing --solved-by classic"
      " --symmetry rotate180";
  output_of("gridmill build c.db --count 2 --seed 22" + filter + " && gridmill verify c.db");
  EXPECT_EQ(count("c.db"), 2);
  EXPECT_EQ(count("c.db" + filter), 2);
}

TEST_F(FilterAsRecipe, WalksGiveOnePuzzleEach) {
  output_of("gridmill build c.db --givens 20 --count 4 --quick --seed 23");
  EXPECT_EQ(sql("SELECT method, givens, count(*) FROM puzzles GROUP BY 1, 2;"), "walk|20|4\n");
  EXPECT_EQ(output_of("gridmill solve c.db --format lines | gridmill canon --format lines | "
                      "sort -u | wc -l"),
            "4\n");
}

}  // namespace
}  // namespace gridmill::testing
