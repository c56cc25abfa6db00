// Every release must open tests/data/format1.db. The file is never made again, and what it is
// expected to hold never changes.
#include "tests/support/corpus_shell.h"

namespace gridmill::testing {
namespace {

class FormatOne : public CorpusShell {
 protected:
  FormatOne() { output_of("cat \"$DATA/format1.db\" > c.db"); }

  std::string ids(const std::string& file_and_options) const {
    return output_of("gridmill query --format csv --columns id " + file_and_options +
                     " | tail -n +2 | xargs");
  }

  void expect_its_puzzles_in(const std::string& file) const {
    output_of("gridmill verify " + file);
    EXPECT_EQ(output_of("gridmill query --limit 17 --format csv --columns "
                        "id,puzzle,solution,givens,tier,method " +
                        file + " | tail -n +2 | tr , '|'"),
              output_of("sqlite3 -readonly \"$DATA/format1.db\" "
                        "'SELECT id, puzzle, solution, givens, tier, method FROM puzzles'"));
    EXPECT_EQ(ids(file + " --marked book-1"), "12 11 1\n");
    EXPECT_EQ(ids(file + " --marked archive"), "16 17\n");
  }
};

TEST_F(FormatOne, IsTheFileThatWasReleased) {
  EXPECT_EQ(output_of("cksum < c.db"), "3568271845 73728\n");
  EXPECT_EQ(sql("PRAGMA user_version;"), "1\n");
}

TEST_F(FormatOne, IsReadWithoutBeingChanged) {
  expect_its_puzzles_in("c.db");
  EXPECT_EQ(ids("c.db --tier hard"), "2 4 9 10\n");
  EXPECT_EQ(ids("c.db --rating 4.4-6.6"), "7 8 15 16\n");
  EXPECT_EQ(ids("c.db --requires xyz-wing --givens 40"), "15\n");
  EXPECT_EQ(ids("c.db --symmetry rotate180 --solved-by classic"), "7 8\n");
  EXPECT_EQ(ids("c.db --split 80/10/10 --part train"), "1 2 3 4 5 6 7 8 9 10 12 13 14 15 16 17\n");
  EXPECT_THAT(output_of("gridmill stats c.db --by tier --format csv"),
              HasSubstr("\nhard,pairs,4,3,0.75"));
  output_of("cmp c.db \"$DATA/format1.db\"");
}

TEST_F(FormatOne, StillKnowsItsPuzzlesInDisguise) {
  expect_exit(
      "gridmill query c.db --format lines | rev > p.txt; gridmill import c.db p.txt --quick", 0,
      "0 added, 17 already there");
}

TEST_F(FormatOne, CanBeMergedAndToppedUp) {
  output_of("gridmill merge new.db c.db");
  expect_its_puzzles_in("new.db");
  expect_exit("gridmill build c.db --givens 45 --count 5", 0, "added 3 puzzles");
  expect_its_puzzles_in("c.db");
  EXPECT_EQ(count("c.db --rating 6.5-20"), 3);
}

}  // namespace
}  // namespace gridmill::testing
