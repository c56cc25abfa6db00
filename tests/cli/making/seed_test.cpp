// Same seed, same corpus.
#include "tests/cli/making/making_test.h"

namespace gridmill::testing {
namespace {

class SameSeed : public MakingTest {
 protected:
  // `auto` is AVX2 where the processor has it.
  void expect_one_corpus_everywhere(const std::string& order) const {
    const std::string build = "rm -f c.db; gridmill build c.db --seed 11 " + order;
    output_of(build + " --threads 1");
    const std::string expected = rows_of("c.db");
    ASSERT_NE(expected, "");
    for (std::string machine :
         {" --threads 2", " --threads 7", " --threads 2 --backend portable"}) {
      output_of(build + machine);
      EXPECT_EQ(rows_of("c.db"), expected) << machine;
    }
  }
};

TEST_F(SameSeed, GivenCountsOnAnyThreadsAndBackend) {
  expect_one_corpus_everywhere("--givens 25,30,45 --count 300 --quick");
}

TEST_F(SameSeed, TiersOnAnyThreadsAndBackend) {
  expect_one_corpus_everywhere("--tier medium,hard,extreme --symmetry rotate180 --count 8");
}

TEST_F(SameSeed, WalksBesideDigsOnAnyThreadsAndBackend) {
  expect_one_corpus_everywhere("--givens 20,30 --count 3 --quick");
}

TEST_F(SameSeed, GenerateGivesTheRowsOfBuild) {
  for (std::string order : {"--count 20", "--givens 26,40 --count 20 --quick",
                            "--tier medium,hard --symmetry mirror --count 5"}) {
    const std::string built = output_of("rm -f c.db; gridmill build c.db --seed 12 " + order +
                                        "; gridmill query c.db --format csv | cut -d, -f2-");
    EXPECT_EQ(output_of("gridmill generate --seed 12 --format csv " + order), built);
    // Without a column that needs it, nothing is graded.
    EXPECT_EQ(output_of("gridmill generate --seed 12 " + order),
              sql("SELECT puzzle FROM puzzles;"));
  }
}

TEST_F(SameSeed, OtherSeedsAndFreshSeedsShareNoPuzzle) {
  EXPECT_EQ(output_of(R"(
      for seed in '--seed 0' '--seed 1' '--seed 4294967296' '' ''; do
        gridmill generate --count 20 $seed
      done | gridmill canon --format lines | sort -u | wc -l)"),
            "100\n");
}

TEST_F(SameSeed, AFreshSeedIsShownAndStored) {
  const Outcome built = run("gridmill build c.db --givens 35 --count 5");
  const std::string seed = lines_of(sql("SELECT seed FROM recipes;")).at(0);
  EXPECT_THAT(built.err, HasSubstr("seed " + seed));
  EXPECT_EQ(output_of("gridmill generate --givens 35 --count 5 --seed " + seed),
            sql("SELECT puzzle FROM puzzles;"));

  output_of(R"sh(
      gridmill generate --count 5 > first 2> log
      gridmill generate --count 5 --seed "$(grep -oP 'seed \K\d+' log)" | cmp - first)sh");
}

using OldProcessor = MakingTest;

TEST_F(OldProcessor, GivesTheSameCorpusWithoutAvx2) {
  if (lacks("qemu-x86_64") || output_of("uname -m") != "x86_64\n")
    GTEST_SKIP() << "qemu-x86_64 cannot run this build";
  const std::string old = "qemu-x86_64 -cpu Nehalem \"$(command -v gridmill)\" ";
  const std::string order = " --givens 25,30 --count 20 --seed 13 --threads 2";
  output_of("gridmill build c.db" + order);
  output_of(old + "build old.db" + order);
  EXPECT_EQ(rows_of("old.db"), rows_of("c.db"));
  output_of(old + "verify old.db");
  EXPECT_EQ(output_of(old + "solve c.db --format lines"), sql("SELECT solution FROM puzzles;"));
  expect_exit(old + "generate --count 1 --backend avx2", 2, "this processor cannot run it");
}

}  // namespace
}  // namespace gridmill::testing
