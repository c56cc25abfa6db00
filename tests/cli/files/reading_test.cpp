// Input as every command takes it: files, pipes, corpora and faults.
#include <algorithm>
#include <map>
#include <vector>

#include "tests/support/shell.h"

namespace gridmill::testing {
namespace {

using Reading = ShellTest;

TEST_F(Reading, EverySampleGivesExactlyItsPuzzles) {
  for (const Row& sample : read_tsv(data_path("formats.tsv"))) {
    std::string puzzles = sample.at("puzzles") + '\n';
    std::replace(puzzles.begin(), puzzles.end(), ',', '\n');
    EXPECT_EQ(output_of("gridmill grade --format lines < $DATA/formats/" + sample.at("file")),
              puzzles)
        << sample.at("file");
  }
}

TEST_F(Reading, EveryBrokenSampleGetsItsMessage) {
  const std::map<std::string, std::string> messages = {
      {"short_80.txt", "line 1: 80 cells found, 81 expected"},
      {"long_82.txt", "line 1: 82 cells found, 81 expected"},
      {"short_line_in_middle.txt", "line 2: 80 cells found, 81 expected"},
      {"duplicate_in_row.txt", "line 1: digit 9 twice in row 1: r1c1 and r1c7"},
      {"duplicate_in_column.txt", "line 1: digit 5 twice in column 4: r1c4 and r7c4"},
      {"duplicate_in_box.txt", "line 1: digit 1 twice in box 1: r1c1 and r2c3"},
      {"excel_scientific.csv", "line 2: column quizzes: a spreadsheet turned the puzzle into a"},
      {"excel_leading_zeros_stripped.csv",
       "line 2: column quizzes: 79 digits found, 81 expected; leading zeros probably stripped"},
      {"excel_15_digits_kept.csv",
       "line 2: only 5 givens, so more than one solution; all zeros after 15 significant digits"},
      {"several_solutions.txt", "line 1: more than one solution (exactly 4); r"},
      {"no_solution.txt", "line 1: no solution, although no digit repeats"},
      {"empty_grid.txt", "line 1: 0 givens, so more than one solution"},
      {"letter_o_for_zero.txt", "line 1: character 1 (r1c1): unexpected 'O'"},
      {"eight_rows.sdk", "line 1: 8 rows found, 9 expected"},
      {"wrong_solution_column.csv", "line 2: the solution column does not solve this puzzle"},
      {"empty_file.txt", "no puzzles found in the file"},
      {"pencil_marks.txt",
       "line 2: a pencil-mark grid, which does not say which digits were given"},
  };
  for (const Row& sample : read_tsv(data_path("broken.tsv"))) {
    const std::string& file = sample.at("file");
    const Outcome outcome = run("gridmill grade --format lines $DATA/broken/" + file);
    EXPECT_EQ(outcome.exit_code, 1) << file;
    EXPECT_THAT(outcome.err, HasSubstr(file + ": " + messages.at(file)));
    EXPECT_EQ(lines_of(outcome.err).size(), 1) << outcome.err;
    EXPECT_EQ(lines_of(outcome.out).size(), file == "short_line_in_middle.txt" ? 2 : 0) << file;
  }
}

TEST_F(Reading, ReadsBackAllThatGridmillWrites) {
  const std::string puzzles = output_of("cat $DATA/formats/oneline_dots.txt | tee in");
  std::vector<std::string> commands = {
      "grade in --blank 0 --columns quizzes=puzzle,solutions=solution",
      "canon in --format table",
      "canon in --format csv",
      "canon in --format jsonl",
      "solve in --format table",
      "solve in --format jsonl",
      "solve in --solver singles --format csv",
      "solve in --solver singles --format grid --columns puzzle,status,solution"};
  for (const std::string format : {"table", "lines", "csv", "jsonl", "grid"}) {
    const std::string command = "grade in --quick --format " + format;
    commands.push_back(command);
    commands.push_back(command +
                       " --blank _ --columns givens,solution,puzzle,canonical,techniques");
    if (format != "lines") commands.push_back(command + " --columns a=puzzle,b=solution,c=rating");
  }
  for (const std::string& command : commands) {
    EXPECT_EQ(output_of("gridmill " + command + " > out || test -s out\n" +
                        "gridmill canon out --columns puzzle"),
              puzzles)
        << command;
  }
}

TEST_F(Reading, TakesACorpusByItsContent) {
  EXPECT_EQ(output_of("gridmill import --quick any.txt $DATA/formats/oneline_dots.txt\n"
                      "gridmill canon any.txt --columns puzzle"),
            read_file(data_path("formats/oneline_dots.txt")));
  EXPECT_THAT(run("cat any.txt | gridmill canon").err, HasSubstr("give a corpus by its name"));
}

TEST_F(Reading, KeepsRowsAndFaultsInOrderOnAnyNumberOfThreads) {
  const std::string make =
      "cut -f1 $DATA/rated_random.tsv | sed '0~100s/.$//; 50~100s/^../11/' >in\n";
  const Outcome one =
      run(make + "gridmill grade in --columns puzzle,solution --threads 1 --format csv");
  const Outcome seven = run("gridmill grade in --columns puzzle,solution --threads 7 --format csv");
  EXPECT_EQ(one.exit_code, 1);
  EXPECT_EQ(lines_of(one.err).size(), 35);
  EXPECT_THAT(lines_of(one.err).at(1), HasSubstr("line 100: column puzzle: 80 cells"));
  EXPECT_EQ(lines_of(one.out).size(), 1751 - 35);
  EXPECT_EQ(seven.out, one.out);
  EXPECT_EQ(seven.err, one.err);
}

TEST_F(Reading, GoesOnAfterAFileThatCannotBeRead) {
  const Outcome outcome = run("gridmill canon $'no\\e[2J' . $DATA/formats/plain.sdk");
  EXPECT_EQ(outcome.exit_code, 4);
  EXPECT_THAT(outcome.err, HasSubstr("cannot read no\\x1b[2J: No such file"));
  EXPECT_THAT(outcome.err, HasSubstr("cannot read .: Is a directory"));
  EXPECT_EQ(lines_of(outcome.out).size(), 1);
}

TEST_F(Reading, AnswersWhileThePipeIsStillOpen) {
  for (const std::string threads : {"1", "3"}) {
    EXPECT_EQ(output_of("coproc gridmill solve --threads " + threads + R"(
      for sample in share_url.txt plain.sdk forum_ascii.txt; do
        cat $DATA/formats/$sample >&${COPROC[1]}
        read -t 60 -u ${COPROC[0]} answer
        echo ${#answer}
      done)"),
              "81\n81\n81\n");
  }
}

TEST_F(Reading, RefusesEndlessInput) {
  const Outcome zeros = run("gridmill canon /dev/zero");
  EXPECT_EQ(zeros.exit_code, 1);
  EXPECT_THAT(zeros.err, HasSubstr("a binary file"));
  const Outcome ones = run("gridmill canon < <(tr '\\0' 1 </dev/zero)");
  EXPECT_EQ(ones.exit_code, 1);
  EXPECT_THAT(ones.err, HasSubstr("line 1: the line is too long"));
}

TEST_F(Reading, TakesABoardOrFilesButNotBoth) {
  EXPECT_EQ(output_of("gridmill canon --board \"$(cat $DATA/formats/plain.sdk)\""),
            output_of("gridmill canon $DATA/formats/plain.sdk"));
  const Outcome faulty = run("gridmill canon --board 123");
  EXPECT_EQ(faulty.exit_code, 1);
  EXPECT_EQ(faulty.err, "gridmill: --board: 3 cells found, 81 expected\n");
  EXPECT_EQ(run("gridmill canon --board 123 file").exit_code, 2);
}

}  // namespace
}  // namespace gridmill::testing
