// Kills and full disks: `verify` passes, and the same command goes on to an unbroken run's corpus.
#include "solve/core/random.h"
#include "tests/cli/making/making_test.h"

namespace gridmill::testing {
namespace {

class Kills : public MakingTest {
 protected:
  // Kills `command`, which writes c.db, that many times in all. Whenever it gets through, it starts
  // again from the corpus that it found.
  void expect_to_survive(int kills, const std::string& command) const {
    output_of("touch c.db; cp c.db start.db; " + command);
    const std::string unbroken = sql(".dump");
    const int total = count("c.db");
    Random random(kills);
    Sightings seen;
    while (seen.kills < kills && !HasFailure()) {
      output_of("cp start.db c.db");
      kill_until_done(command, kills, random, total, seen);
      output_of(command);
      EXPECT_TRUE(sql(".dump") == unbroken) << "after " << seen.kills << " kills";
    }
    EXPECT_GT(seen.open_commits, 0);
    EXPECT_GT(seen.partial_corpora, 0);
  }

 private:
  struct Sightings {
    int kills = 0;
    int open_commits = 0;
    int partial_corpora = 0;
  };

  // A commit takes about forty writes.
  static constexpr int kLatestWrite = 160;

  void kill_until_done(const std::string& command, int kills, Random& random, int total,
                       Sightings& seen) const {
    for (int stored = 0; seen.kills < kills; ++seen.kills) {
      const Outcome outcome = run("DIE_AT_WRITE=" + std::to_string(1 + random.below(kLatestWrite)) +
                                  " LD_PRELOAD='" + sudden_death() + "' " + command);
      if (outcome.exit_code == 0) return;
      ASSERT_EQ(outcome.exit_code, 128 + 9) << outcome.err;
      seen.open_commits += std::filesystem::exists(path("c.db-journal"));

      // A copy, so that the next writer too has a commit to undo.
      output_of("rm -rf copy; mkdir copy; cp c.db* copy; gridmill verify copy/c.db");
      const int left = count("copy/c.db");
      EXPECT_GE(left, stored);
      stored = left;
      seen.partial_corpora += left > 0 && left < total;
    }
  }
};

TEST_F(Kills, OfABuild) {
  expect_to_survive(30,
                    "gridmill build c.db --givens 26,30 --tier medium,hard --count 60 --quick "
                    "--seed 51 --patience 1e6");
}

TEST_F(Kills, OfABuildThatWalks) {
  expect_to_survive(
      10, "gridmill build c.db --givens 20,30 --count 3 --quick --seed 52 --patience 1e6");
}

TEST_F(Kills, OfABuildThatFillsInRatings) {
  output_of("gridmill build c.db --givens 28 --count 100 --quick --seed 53");
  expect_to_survive(10, "gridmill build c.db --givens 28 --count 200 --patience 1e6");
}

TEST_F(Kills, OfAnImport) {
  output_of("(" + sample(1, 1000) + "; " + sample(1, 100) + " | rev) > p.txt");
  expect_to_survive(25, "gridmill import c.db p.txt --quick --mark archive");
}

TEST_F(Kills, OfAMerge) {
  output_of(
      sample(1, 900) + " | gridmill import a.db --quick --mark archive; " + sample(800, 1000) +
      " | gridmill import b.db --quick; gridmill build b.db --givens 40 --count 500 --seed 54");
  expect_to_survive(25, "gridmill merge c.db a.db b.db");
}

using FullDisk = MakingTest;

TEST_F(FullDisk, StopsEveryWriterAndLosesNothing) {
  if (run("mkdir disk; unshare -rm mount -t tmpfs none disk").exit_code != 0)
    GTEST_SKIP() << "no small disk can be mounted here";
  // The disk is mounted for this script alone. It has room for the corpus, but not for its growth.
  write("fill", R"(set -e
      mount -t tmpfs -o size=256k none disk
      cp start.db disk/c.db
      gridmill $1 disk/c.db "${@:2}" || echo $?
      head -c 1M /dev/zero > disk/rest 2> /dev/null || true
      gridmill verify disk/c.db >&2
      gridmill query disk/c.db --count-only --givens 50
      mount -o remount,size=16m disk
      gridmill $1 disk/c.db "${@:2}"
      cp disk/c.db c.db
      cp start.db unbroken.db
      gridmill $1 unbroken.db "${@:2}")");
  output_of(R"(gridmill build start.db --givens 50 --count 100 --seed 55
               gridmill build other.db --givens 45 --count 1500 --seed 56)");
  for (std::string writer :
       {"build --givens 45 --count 1500", "import other.db", "merge other.db"}) {
    EXPECT_EQ(expect_exit("unshare -rm bash fill " + writer, 0, "disk is full").out, "4\n100\n");
    EXPECT_TRUE(sql(".dump") == sql(".dump", "unbroken.db")) << writer;
  }
}

}  // namespace
}  // namespace gridmill::testing
