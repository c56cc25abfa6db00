// The checker accepts the paths of the sample puzzles, and rejects their steps once tampered with.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "solve/core/canonical.h"
#include "solve/core/names.h"
#include "solve/logic/path.h"
#include "solve/proof/checker.h"
#include "solve/proof/mapping.h"
#include "solve/proof/words.h"
#include "tests/support/plain_solver.h"
#include "tests/support/samples.h"

namespace gridmill::testing {
namespace {

using proof::find_flaw;
using proof::Position;

// Two of the few puzzles that need chains within chains.
const std::vector<std::string> kNestedPuzzles = {
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."};

std::vector<std::string> sample_puzzles(const std::string& file, std::size_t stride = 1) {
  const std::vector<Row> rows = read_tsv(data_path(file));
  std::vector<std::string> puzzles;
  for (std::size_t i = 0; i < rows.size(); i += stride) puzzles.push_back(rows[i].at("puzzle"));
  return puzzles;
}

// Some puzzles of each rating, the nested ones too.
std::vector<std::string> varied_puzzles(std::size_t stride) {
  std::vector<std::string> puzzles = sample_puzzles("rated_spread.tsv", stride);
  puzzles.insert(puzzles.end(), kNestedPuzzles.begin(), kNestedPuzzles.end());
  return puzzles;
}

using StepVisitor = std::function<void(const Position&, const Step&, const Grid& solution)>;

// Follows each path on the puzzle as given, which must lead to the solution.
void for_each_step(const std::vector<std::string>& puzzles, const StepVisitor& visit) {
  for (const std::string& text : puzzles) {
    SCOPED_TRACE(text);
    const Grid puzzle = grid(text);
    const Grid solution = plain_solutions(puzzle, 1).front();
    const Transform transform = canonical_transform(puzzle);
    Position position(puzzle);
    for (const Step& step :
         proof::map_steps(solution_path(transform(puzzle)).value(), transform.inverse())) {
      visit(position, step, solution);
      position.apply(step);
    }
    ASSERT_EQ(position.grid(), solution);
  }
}

// Gives the techniques that were met.
TechniqueSet expect_all_proved(const std::vector<std::string>& puzzles) {
  TechniqueSet met;
  for_each_step(puzzles, [&](const Position& position, const Step& step, const Grid&) {
    met.insert(step.technique);
    ASSERT_EQ(find_flaw(position, step).value_or(""), "") << name_of(step.technique);
    const std::string text = proof::to_paragraph(proof::put_into_words(position, step));
    for (Cell cell : proof::cells_of(step.placements) | proof::cells_of(step.eliminations)) {
      EXPECT_THAT(text, ::testing::HasSubstr(name_of(cell)));
    }
  });
  return met;
}

TEST(Paths, OfRandomPuzzlesAreProved) { expect_all_proved(sample_puzzles("rated_random.tsv")); }

TEST(Paths, WithEveryTechniqueAreProved) {
  // No sample needs direct claiming: a cheaper step always comes first.
  EXPECT_EQ(join_names(~expect_all_proved(varied_puzzles(1)), " "), "direct-claiming");
}

TEST(Tampering, NoReasonProvesWhatIsFalse) {
  const auto tamper = [](const Position& position, const Step& step, const Grid& solution) {
    Step forged = step;
    for (Cell cell : ~givens_of(position.grid())) {
      for (Digit digit : position.candidates(cell)) {
        forged.placements = forged.eliminations = {};
        (digit == solution[cell] ? forged.eliminations : forged.placements) = {{cell, digit}};
        ASSERT_TRUE(find_flaw(position, forged)) << name_of(step.technique) << name_of(cell);
      }
    }
  };
  for_each_step(varied_puzzles(5), tamper);
}

// Applies each change to every step with a reason of that shape. A change says whether it applied.
template <typename Shape>
void expect_changes_rejected(const std::vector<std::function<bool(Shape&)>>& changes) {
  std::vector<int> times_applied(changes.size());
  const auto tamper = [&](const Position& position, const Step& step, const Grid&) {
    if (!std::holds_alternative<Shape>(step.reason)) return;
    for (std::size_t i = 0; i < changes.size(); ++i) {
      Step forged = step;
      if (!changes[i](std::get<Shape>(forged.reason))) continue;
      ++times_applied[i];
      ASSERT_TRUE(find_flaw(position, forged)) << "change " << i << ": " << name_of(step.technique);
    }
  };
  for_each_step(varied_puzzles(3), tamper);
  EXPECT_THAT(times_applied, ::testing::Each(::testing::Gt(0)));
}

template <typename Item>
bool drop_last(std::vector<Item>& items) {
  if (items.empty()) return false;
  items.pop_back();
  return true;
}

template <typename Set>
bool clear(Set& set) {
  return std::exchange(set, {}).any();
}

TEST(Tampering, WithACoverIsRejected) {
  expect_changes_rejected<Cover>({
      [](Cover& cover) { return drop_last(cover.base); },
      [](Cover& cover) { return drop_last(cover.cover); },
      [](Cover& cover) { return drop_last(cover.base) && drop_last(cover.cover); },
      [](Cover& cover) { return std::exchange(cover.single, std::nullopt).has_value(); },
      [](Cover& cover) {
        if (cover.base.size() < 2) return false;
        cover.base.back() = cover.base.front();
        return true;
      },
  });
}

TEST(Tampering, WithACaseSplitIsRejected) {
  expect_changes_rejected<CaseSplit>({
      [](CaseSplit& split) { return clear(split.cells); },
      [](CaseSplit& split) { return clear(split.witnesses); },
  });
}

TEST(Tampering, WithADeadlyPatternIsRejected) {
  expect_changes_rejected<DeadlyPattern>({
      [](DeadlyPattern& pattern) { return drop_last(pattern.loop); },
      [](DeadlyPattern& pattern) { return drop_last(pattern.guards); },
      [](DeadlyPattern& pattern) { return clear(pattern.digits); },
      [](DeadlyPattern& pattern) { return clear(pattern.subset_cells); },
      [](DeadlyPattern& pattern) { return clear(pattern.subset_digits); },
      [](DeadlyPattern& pattern) { return std::exchange(pattern.house, std::nullopt).has_value(); },
  });
}

// Changes the first node of that rule.
std::function<bool(Chain&)> change_node(Node::Rule rule, const std::function<void(Node&)>& change) {
  return [=](Chain& chain) {
    for (Node& node : chain.branches.back()) {
      if (node.rule != rule) continue;
      change(node);
      return true;
    }
    return false;
  };
}

TEST(Tampering, WithAChainIsRejected) {
  using Rule = Node::Rule;
  expect_changes_rejected<Chain>({
      [](Chain& chain) { return drop_last(chain.branches); },
      [](Chain& chain) { return drop_last(chain.branches.front()); },
      [](Chain& chain) { return std::exchange(chain.split, std::nullopt).has_value(); },
      change_node(Rule::kAssumed, [](Node& node) { node.on = !node.on; }),
      change_node(Rule::kExcluded, [](Node& node) { node.rule = Rule::kAssumed; }),
      change_node(Rule::kExcluded, [](Node& node) { node.parents = {1000}; }),
      change_node(Rule::kExcluded,
                  [](Node& node) { node.constraint = kPeers[node.candidate.cell].first(); }),
      change_node(Rule::kLastLeft, [](Node& node) { node.parents.pop_back(); }),
      change_node(Rule::kLemma, [](Node& node) { node.lemma.clear(); }),
  });
}

}  // namespace
}  // namespace gridmill::testing
