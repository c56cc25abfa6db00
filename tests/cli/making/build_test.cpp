// gridmill build: the main job, topping up, and sharing the file.
#include "tests/cli/making/making_test.h"

namespace gridmill::testing {
namespace {

using BuildCommand = MakingTest;

TEST_F(BuildCommand, DoesTheMainJob) {
  expect_exit("gridmill build c.db --givens 22-32 --count 20 --seed 1", 0, "added 220 puzzles");
  EXPECT_EQ(sql("SELECT min(givens), max(givens), min(n), max(n), count(*) FROM "
                "(SELECT givens, count(*) n FROM puzzles GROUP BY 1);"),
            "22|32|20|20|11\n");
  EXPECT_EQ(sql("SELECT count(*) FROM puzzles WHERE rating IS NULL OR solved_by IS NULL "
                "OR givens != length(replace(puzzle, '.', ''));"),
            "0\n");
  EXPECT_EQ(output_of("gridmill canon c.db --format lines | sort -u | wc -l"), "220\n");

  const std::vector<Row> hard = table_of("gridmill query c.db --tier hard --limit 3");
  EXPECT_EQ(hard.size(), 3);
  for (const Row& row : hard) EXPECT_EQ(row.at("tier"), "hard");

  const std::vector<Row> statistics = table_of("gridmill stats c.db");
  EXPECT_EQ(statistics.size(), 11 * 5);
  for (const Row& row : statistics) {
    EXPECT_EQ(row.at("puzzles"), "20");
    EXPECT_TRUE(row.at("solver") != "full" || row.at("solved") == "20");
  }
  output_of("gridmill verify c.db");
}

TEST_F(BuildCommand, QqwingFindsTheOneSolutionForEveryGivenCount) {
  if (lacks("qqwing")) GTEST_SKIP() << "qqwing is not installed";
  // qqwing does not count the solutions of a full grid.
  output_of(R"(
      gridmill build c.db --givens 20-80 --count 2 --quick --seed 2
      gridmill query c.db --format lines | qqwing --solve --count-solutions --one-line > answers)");
  EXPECT_EQ(output_of("grep -c 'is unique' answers"), "122\n");
  EXPECT_EQ(output_of("grep '^[1-9]' answers"), sql("SELECT solution FROM puzzles;"));
}

TEST_F(BuildCommand, EightyOneGivensAreASolvedGrid) {
  output_of("gridmill build c.db --givens 81 --count 3 --seed 1 && gridmill verify c.db");
  EXPECT_EQ(sql("SELECT count(*) FROM puzzles WHERE puzzle = solution;"), "3\n");
}

TEST_F(BuildCommand, RunningItAgainChangesNothing) {
  output_of("gridmill build c.db --givens 30,31 --count 10 --seed 3");
  const std::string before = read("c.db");
  for (std::string options : {"--givens 30,31 --count 10 --seed 3", "--givens 30,31 --count 10",
                              "--givens 31 --count 4 --seed 9"}) {
    expect_exit("gridmill build c.db " + options, 0, "nothing to add");
    EXPECT_TRUE(read("c.db") == before) << options;
  }
}

TEST_F(BuildCommand, ALargerCountTopsUpToThePuzzlesOfOneRun) {
  output_of("gridmill build c.db --givens 28,34 --count 10 --seed 4");
  const std::string before = rows_of("c.db");
  expect_exit("gridmill build c.db --givens 28,34 --count 25", 0, "added 30 puzzles");
  EXPECT_THAT(rows_of("c.db"), ::testing::StartsWith(before));

  output_of("gridmill build once.db --givens 28,34 --count 25 --seed 4");
  const std::string puzzles = "SELECT puzzle FROM puzzles ORDER BY givens, id;";
  EXPECT_EQ(sql(puzzles), sql(puzzles, "once.db"));
}

TEST_F(BuildCommand, CountsThePuzzlesThatOtherRecipesMade) {
  output_of("gridmill build c.db --givens 30 --tier medium --count 6 --seed 5");
  expect_exit("gridmill build c.db --givens 30,31 --count 10", 0, "added 14 puzzles");
  EXPECT_EQ(count("c.db --givens 30"), 10);
}

TEST_F(BuildCommand, FullyDugUnderOneSymmetryIsNotFullyDugUnderAnother) {
  output_of("gridmill build c.db --symmetry rotate90 --count 5 --seed 1");
  expect_exit("gridmill build c.db --symmetry rotate180 --count 5", 0, "added 5 puzzles");
  expect_exit("gridmill build c.db --symmetry rotate180 --count 5", 0, "nothing to add");
}

TEST_F(BuildCommand, KnowsItsSeedGridInDisguise) {
  output_of("gridmill generate --givens 81 --count 1 --seed 1 > grid.txt");
  output_of("gridmill build c.db --givens 40 --count 5 --seed-grid $(cat grid.txt)");
  expect_exit("gridmill build c.db --givens 40 --count 5 --seed-grid $(gridmill canon grid.txt)", 0,
              "nothing to add");
}

TEST_F(BuildCommand, WithoutQuickItFillsInTheRatings) {
  output_of("gridmill build c.db --count 30 --seed 6 --quick");
  EXPECT_EQ(sql("SELECT DISTINCT tier FROM puzzles WHERE rating IS NULL;"), "extreme\n");
  EXPECT_EQ(count("c.db --rating 6.5-20"), 0);

  expect_exit("gridmill build c.db --count 30", 0, "left open by --quick");
  output_of("gridmill verify c.db && gridmill build full.db --count 30 --seed 6");
  EXPECT_EQ(output_of("gridmill query c.db --format csv"),
            output_of("gridmill query full.db --format csv"));
}

TEST_F(BuildCommand, RecordsHowItWasMade) {
  output_of("gridmill build c.db --givens 30 --tier EASY --count 2 --seed 18446744073709551615");
  EXPECT_EQ(sql("SELECT command, seed FROM recipes; SELECT DISTINCT method FROM puzzles;"),
            "--givens 30 --tier easy --count 2|18446744073709551615\ndig\n");
}

TEST_F(BuildCommand, RefusesASecondBuilderButLetsReadersIn) {
  const Outcome outcome =
      run(with_running("gridmill build c.db --count 1M --seed 7 --threads 1") + R"(
      gridmill build ./c.db --count 1; echo $?
      gridmill query c.db --limit 1 --format lines | wc -l
      gridmill stats c.db > /dev/null; echo $?
      sqlite3 -cmd '.timeout 60000' c.db 'SELECT min(id) FROM puzzles'
      kill -INT $job; wait $job; echo $?)");
  EXPECT_EQ(outcome.out, "4\n1\n0\n1\n130\n");
  EXPECT_THAT(outcome.err, HasSubstr("c.db is locked"));
}

}  // namespace
}  // namespace gridmill::testing
