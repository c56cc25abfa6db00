// A seed must give the same corpus everywhere, so the random numbers are pinned.
#include "solve/core/random.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <map>

namespace gridmill::testing {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

TEST(Random, DrawsArePinned) {
  EXPECT_EQ(derive_seed(1, 2), 17024878688906304478U);
  Random random(7);
  EXPECT_EQ(random.below(1000), 389);
  std::array items = {0, 1, 2, 3, 4, 5};
  random.shuffle(items);
  EXPECT_THAT(items, ::testing::ElementsAre(3, 5, 1, 2, 4, 0));
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::array<int, 3>, int> counts;
  for (int round = 0; round < 60000; ++round) {
    std::array items = {0, 1, 2};
    random.shuffle(items);
    ++counts[items];
  }
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 10000, 400);
}

}  // namespace
}  // namespace gridmill::testing
