// explain, hint and techniques, as a user runs them.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "solve/core/technique.h"
#include "tests/support/plain_solver.h"
#include "tests/support/shell.h"

namespace gridmill::testing {
namespace {

using nlohmann::json;
using ::testing::StartsWith;

const std::string kEasyBoard =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const std::string kEasySolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const std::string kChainBoard =
    "9..4.6.....5.3..49.2........63..8.71.....2.6..8..51..2...5..8..49..6.............";
const std::string kStepHeading = "technique,rating,placements,eliminations,text";

std::vector<json> json_rows(const std::string& text) {
  std::vector<json> rows;
  for (const std::string& line : lines_of(text)) rows.push_back(json::parse(line));
  return rows;
}

int index_of(const json& candidate) {
  const std::string cell = candidate.at("cell");
  return (cell.at(1) - '1') * 9 + cell.at(3) - '1';
}

// Makes a row's placements in `state`, and holds its eliminations against the solution.
void play(const json& row, std::string& state, const std::string& solution) {
  for (const json& placed : row.at("placements")) {
    EXPECT_EQ(state.at(index_of(placed)), '.');
    state.at(index_of(placed)) = static_cast<char>('0' + placed.at("digit").get<int>());
  }
  for (const json& gone : row.at("eliminations")) {
    EXPECT_NE(solution.at(index_of(gone)) - '0', gone.at("digit"));
  }
}

using Explain = ShellTest;

TEST_F(Explain, PathsSolveThePuzzlesAsGivenAndPeakAtTheirRatings) {
  output_of("tail -n +2 $DATA/rated_spread.tsv | cut -f1 | sed -n '1~12p' > puzzles.txt");
  std::map<std::string, std::vector<json>> paths;
  for (const json& row : json_rows(output_of("gridmill explain puzzles.txt --format jsonl"))) {
    paths[row.at("puzzle")].push_back(row);
    EXPECT_EQ(row.at("step"), paths[row.at("puzzle")].size());
  }
  const std::vector<json> grades =
      json_rows(output_of("gridmill grade puzzles.txt --format jsonl"));
  ASSERT_EQ(grades.size(), 45U);
  for (const json& grade : grades) {
    std::string state = grade.at("puzzle");
    double hardest = 0;
    for (const json& row : paths[grade.at("puzzle")]) {
      play(row, state, grade.at("solution"));
      hardest = std::max(hardest, row.at("rating").get<double>());
    }
    EXPECT_EQ(state, grade.at("solution"));
    EXPECT_EQ(hardest, grade.at("rating"));
  }
}

TEST_F(Explain, TextShowsTheRatingTheGridsAndEveryLink) {
  const std::string text = output_of("gridmill explain --board " + kChainBoard);
  EXPECT_THAT(text, StartsWith("Puzzle " + kChainBoard + "\nRated 6.6 (extreme)"));
  for (const char* part :
       {"\n  r1 | ", "x-chain (6.6):\n     Suppose r", "in the same", "Solution"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  for (const std::string& line : lines_of(text)) EXPECT_LE(line.size(), 100U);
}

TEST_F(Explain, CsvNamesThePuzzleWhenThereMayBeSeveral) {
  const std::string csv = output_of("gridmill explain --format csv --board " + kEasyBoard);
  EXPECT_THAT(csv, StartsWith(kStepHeading + "\n"));
  EXPECT_EQ(parse_table(csv).size(), 51U);
  EXPECT_THAT(output_of("echo " + kEasyBoard + " | gridmill explain --format csv"),
              StartsWith(kStepHeading + ",puzzle,step\n"));
}

TEST_F(Explain, ReportsIllPosedPuzzlesAndGoesOn) {
  const Outcome outcome =
      run("echo " + kEasyBoard +
          " | gridmill explain $DATA/broken/no_solution.txt $DATA/broken/several_solutions.txt -");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("no solution"));
  EXPECT_THAT(outcome.err, HasSubstr("more than one solution"));
  EXPECT_THAT(outcome.out, StartsWith("Puzzle " + kEasyBoard));
}

TEST_F(Explain, AFullGridHasNoSteps) {
  EXPECT_THAT(output_of("gridmill explain --board " + kEasySolution), HasSubstr("already solved"));
  EXPECT_EQ(output_of("gridmill explain --format jsonl --board " + kEasySolution), "");
}

class Hint : public ShellTest {
 protected:
  Outcome hint(const std::string& state, const std::string& options = "") const {
    return run("gridmill hint --board " + kEasyBoard + " --state " + state + " " + options);
  }
};

TEST_F(Hint, EachEndsInOnePlacementAndTogetherTheySolveThePuzzle) {
  const std::string solution = to_string(plain_solutions(grid(kChainBoard)).at(0));
  std::string state = kChainBoard;
  for (auto blanks = std::ranges::count(state, '.'); blanks > 0; --blanks) {
    std::string command = "gridmill hint --format jsonl --board " + kChainBoard;
    const std::vector<json> rows = json_rows(output_of(command.append(" --state ").append(state)));
    for (const json& row : rows) {
      EXPECT_EQ(row.at("placements").size(), &row == &rows.back() ? 1U : 0U);
      play(row, state, solution);
    }
  }
  EXPECT_EQ(state, solution);
}

TEST_F(Hint, StartsAsTheExplanationDoes) {
  EXPECT_THAT(output_of("gridmill explain --format csv --board " + kChainBoard),
              StartsWith(output_of("gridmill hint --format csv --board " + kChainBoard)));
}

TEST_F(Hint, PointsOutWrongEntriesAndNothingElse) {
  const std::string state = "5317789" + kEasyBoard.substr(7);
  const Outcome outcome = hint(state);
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out,
            "2 entries are wrong.\n"
            "  r1c3 is not 1: the puzzle cannot be finished with that entry.\n"
            "  r1c4 is not 7: row 1 already has its 7 in r1c5.\n");
  const std::vector<json> rows = json_rows(hint(state, "--format jsonl").out);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].at("technique"), "wrong-entry");
  EXPECT_TRUE(rows[0].at("rating").is_null());
  EXPECT_EQ(rows[0].at("eliminations"), json::parse(R"([{"cell": "r1c3", "digit": 1}])"));
}

TEST_F(Hint, AStateMayLeaveOutTheGivensButNotChangeThem) {
  EXPECT_EQ(hint(std::string(81, '0')).out, output_of("gridmill hint --board " + kEasyBoard));
  const Outcome outcome = hint("2" + kEasyBoard.substr(1));
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("r1c1 is not 2: the puzzle gives 5 there."));
  EXPECT_THAT(outcome.err, HasSubstr("--state: it changes the given in r1c1"));
}

TEST_F(Hint, SaysWhenThePuzzleIsSolved) {
  EXPECT_THAT(hint(kEasySolution).out, HasSubstr("solved"));
  EXPECT_EQ(hint(kEasySolution, "--format csv").out, kStepHeading + "\n");
}

TEST_F(Hint, NamesTheFaultyOption) {
  const Outcome short_state = hint(kEasyBoard.substr(1));
  EXPECT_EQ(short_state.exit_code, 1);
  EXPECT_THAT(short_state.err, HasSubstr("--state: "));
  const Outcome open_board = run("gridmill hint --board " + std::string(81, '.'));
  EXPECT_EQ(open_board.exit_code, 1);
  EXPECT_THAT(open_board.err, HasSubstr("more than one solution"));
  EXPECT_EQ(run("gridmill hint").exit_code, 2);
}

using Techniques = ShellTest;

TEST_F(Techniques, ListsEachWithItsRatings) {
  const std::string csv = output_of("gridmill techniques --format csv");
  EXPECT_EQ(std::ssize(parse_table(csv)), kTechniqueCount);
  EXPECT_THAT(csv, HasSubstr("\nhidden-single,1.2,1.5,easy,"));
  EXPECT_THAT(csv, HasSubstr("\nswordfish,3.8,3.8,hard,An X-wing of three lines\n"));
  EXPECT_THAT(csv, HasSubstr("\nnested-chain,9.5,,extreme,"));
}

}  // namespace
}  // namespace gridmill::testing
