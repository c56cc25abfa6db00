// Exit codes and messages: what is refused, and how a run ends early.
#include <utility>

#include "tests/cli/making/making_test.h"

namespace gridmill::testing {
namespace {

class Refusal : public MakingTest {
 protected:
  // Each pair is options, and a part of the message that they must get.
  void expect_refused(const std::vector<std::pair<std::string, std::string>>& cases) const {
    for (const auto& [options, message] : cases) {
      for (std::string command : {"gridmill generate ", "gridmill build c.db "})
        EXPECT_EQ(expect_exit(command + options, 2, message).out, "");
    }
    EXPECT_EQ(output_of("ls"), "");
  }
};

TEST_F(Refusal, WrongUsage) {
  expect_refused({{"", "--count"},
                  {"--count", "--count"},
                  {"--count -1", "--count"},
                  {"--count ten", "--count"},
                  {"--count 1.5", "--count"},
                  {"--count 1e30", "--count"},
                  {"--count 1 --colour red", "--colour"},
                  {"--count 1 stray", "stray"},
                  {"--count 1 --givens 82", "--givens"},
                  {"--count 1 --givens 30-25", "--givens"},
                  {"--count 1 --tier tricky", "easy, medium, hard, expert, extreme"},
                  {"--count 1 --requires guessing", "guessing"},
                  {"--count 1 --symmetry spiral", "rotate180"},
                  {"--count 1 --rating nan", "--rating"},
                  {"--count 1 --seed -1", "--seed"},
                  {"--count 1 --threads 0", "--threads"},
                  {"--count 1 --backend gpu", "portable"},
                  {"--count 1 --time-limit -1", "--time-limit"},
                  {"--count 1 --patience soon", "--patience"}});
  expect_exit("gridmill build --count 1", 2, "DB");
}

TEST_F(Refusal, RequestsThatCannotBeMet) {
  expect_refused({{"--count 1 --givens 16", "the fewest possible is 17"},
                  {"--count 1 --givens 10-30", "the fewest possible is 17"},
                  {"--count 50k --givens 17", "49,158"},
                  {"--count 1 --givens 26 --symmetry rotate90", "cannot have 26 givens"},
                  {"--count 1 --givens 24,27 --symmetry rotate90", "cannot have 27 givens"},
                  {"--count 1 --givens 17 --symmetry rotate180", "17 givens"},
                  {"--count 1 --tier easy --rating 3.0-4.0", "--tier easy means"},
                  {"--count 1 --tier medium --requires swordfish", "--requires swordfish means"},
                  {"--count 1 --tier hard --solved-by singles", "--solved-by singles means"},
                  {"--count 1 --givens 50 --minimal", "no minimal puzzle"},
                  {"--count 1 --givens 80 --tier hard", "is easy"},
                  {"--count 1 --givens 77 --tier extreme", "is easy"},
                  {"--count 1 --givens 80 --rating 1.2", "rated 1.0"},
                  {"--count 1 --givens 81 --requires hidden-single", "no step"},
                  {"--count 1 --rating 1.0", "--givens 60 or more"},
                  {"--count 1 --rating 1.9", "no puzzle is rated 1.9"},
                  {"--count 1 --requires direct-claiming", "an easier step comes first"},
                  {"--count 1 --tier hard --solved-by singles,full", "no puzzle can match"},
                  {"--count 1 --rating 4-9 --quick", "--quick stops where chains begin"},
                  {"--count 1 --solved-by full --quick", "--quick stops where chains begin"},
                  {"--count 1 --rating 8-9 --quick", "--quick stops where chains begin"}});
}

TEST_F(Refusal, SparesTheRequestsAtTheEdge) {
  for (const char* recipe :
       {"--givens 81 --rating 0", "--givens 79 --rating 1.0", "--givens 77 --tier easy",
        "--rating 4-6.4 --quick", "--tier hard --solved-by singles,classic"}) {
    EXPECT_EQ(lines_of(output_of(std::string("gridmill generate --count 1 ") + recipe)).size(), 1);
  }
}

TEST_F(Refusal, SeedGrids) {
  const std::string grid =
      lines_of(output_of(sample(1, 1) + " | gridmill solve --format lines")).at(0);
  expect_refused({{"--count 1 --seed-grid 123", "81 digits"},
                  {"--count 1 --seed-grid 0" + grid.substr(1), "r1c1 is blank"},
                  {"--count 1 --seed-grid " + grid.substr(1, 1) + grid.substr(1), "row 1"},
                  {"--count 1 --givens 17 --seed-grid " + grid, "hopeless"},
                  {"--count 2 --givens 81 --seed-grid " + grid, "at most 1"}});
}

using Stopping = MakingTest;

TEST_F(Stopping, AFinishedRunSumsUpOnStandardErrorUnlessQuiet) {
  const Outcome outcome =
      expect_exit("gridmill generate --givens 60 --count 1k", 0, "1,000 puzzles");
  EXPECT_EQ(lines_of(outcome.out).size(), 1000);
  EXPECT_THAT(outcome.err, Not(HasSubstr("\r")));
  EXPECT_EQ(output_of("gridmill build c.db --givens 60 --count 1e1 --quiet 2>&1"), "");
  EXPECT_EQ(count("c.db"), 10);
}

TEST_F(Stopping, ATerminalShowsTheRateAndTheTimeLeft) {
  // The terminal is kept open until Ctrl-C is typed into it.
  const Outcome outcome = run(R"(
      touch screen
      { timeout 200 sh -c 'until grep -q "[a-z] left" screen; do sleep 0.1; done'; printf '\3'; } |
        SHELL=/bin/sh script -qefc 'exec gridmill build c.db --count 1M --threads 1' screen)");
  EXPECT_EQ(outcome.exit_code, 130);
  EXPECT_THAT(outcome.out,
              ::testing::ContainsRegex("\\[[#.]+\\] [0-9,]+ of 1,000,000 .*/s .* left"));
}

TEST_F(Stopping, AClosedPipeEndsItQuietly) {
  const Outcome outcome = run("gridmill generate --count 1000M --seed 1 | head -1");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out.size(), 82);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Stopping, AnOutputThatCannotBeWritten) {
  expect_exit("gridmill generate --count 1 > /dev/full", 4, "No space left");
  expect_exit("gridmill generate --count 1000M > /dev/full", 4, "No space left");
  expect_exit("gridmill generate --count 1 --output nowhere/p.txt", 4, "nowhere/p.txt");
  expect_exit("gridmill build nowhere/c.db --count 1", 4, "nowhere/c.db");
}

TEST_F(Stopping, TheTimeLimitKeepsWhatWasMadeAndSaysHowShortItIs) {
  const Outcome outcome = expect_exit(
      "gridmill build c.db --givens 24,25 --count 1M --time-limit 0.3 --threads 1 2>&1 | tr -d , "
      ">&2",
      3, "time limit");
  for (std::string givens : {"24", "25"}) {
    const int stored = count("c.db --givens " + givens);
    EXPECT_THAT(outcome.err,
                HasSubstr(givens + " givens: " + std::to_string(stored) + " of 1000000 short by " +
                          std::to_string(1'000'000 - stored)));
  }
  output_of("gridmill verify c.db");
}

TEST_F(Stopping, PatienceEndsASearchThatFindsNothing) {
  for (std::string command : {"gridmill generate", "gridmill build c.db"}) {
    const Outcome outcome =
        expect_exit(command + " --givens 60 --rating 11.5 --count 2 --patience 0.2 --threads 1", 3,
                    "without a new puzzle");
    EXPECT_THAT(outcome.err, HasSubstr("short by 2"));
  }
}

TEST_F(Stopping, CtrlCKeepsWhatWasMadeAndTheNextRunGoesOn) {
  const std::string build = "gridmill build c.db --givens 24 --seed 31 --count ";
  const Outcome outcome = expect_exit(
      with_running(build + "1M --threads 1") + "kill -INT $job; wait $job", 130, "interrupted");
  EXPECT_THAT(outcome.err, HasSubstr("same command"));
  const std::string more = std::to_string(count("c.db") + 10);
  output_of(build + more);
  EXPECT_TRUE(output_of("gridmill generate --givens 24 --seed 31 --count " + more) ==
              sql("SELECT puzzle FROM puzzles;"));
}

TEST_F(Stopping, ASlowBucketHoldsNoOtherBackAndCtrlCEndsItsWalks) {
  const Outcome outcome =
      expect_exit(with_running("gridmill build c.db --givens 17,40 --count 500 --quick --seed 1") +
                      "wait_for_puzzles 500 c.db --givens 40; kill -INT $job; wait $job",
                  130, "17 givens: ");
  EXPECT_THAT(outcome.err, Not(HasSubstr("40 givens")));
}

TEST_F(Stopping, CtrlCLeavesGenerateWithWholeLines) {
  expect_exit(R"(set -m
      gridmill generate --count 1000M --threads 1 --time-limit 200 > p.txt & job=$!
      until [ -s p.txt ]; do kill -0 $job || exit 99; sleep 0.05; done
      kill -INT $job; wait $job)",
              130, "interrupted");
  EXPECT_EQ(read("p.txt").size() % 82, 0);
}

}  // namespace
}  // namespace gridmill::testing
