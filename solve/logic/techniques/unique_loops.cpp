// Unique rectangles and loops. If cells that meet every house twice or not at all held only the
// same two digits, those could be swapped, and the puzzle would have two solutions. So one of the
// cells holds something else.
#include <algorithm>
#include <utility>

#include "solve/logic/techniques/finders.h"
#include "solve/logic/techniques/guards.h"

namespace gridmill::logic {
namespace {

// At most two cells in each row.
using Loop = FixedVector<Cell, 18>;

constexpr int base_tenths(int cells) { return cells >= 10 ? 50 : 43 + cells / 2; }

struct LoopStep {
  // Lowest first: the rating in tenths, then the type.
  std::pair<int, int> rank;
  Loop loop;
  DigitSet pair;
  GuardUse use;
};

Guards guards_of(const Board& board, const Loop& loop, DigitSet pair) {
  Guards guards(board);
  for (Cell cell : loop) guards.add(cell, board.candidates(cell) - pair);
  return guards;
}

// Walks from bivalue cells to find loops, and keeps the best step that any of them offers.
class LoopSearch {
 public:
  explicit LoopSearch(const Board& board) : board_(board) {}

  void start_at(Cell cell) {
    pair_ = board_.candidates(cell);
    if (can_be_on_loop(cell)) walk(cell, -1, {});
  }
  const std::optional<LoopStep>& best() const { return best_; }

 private:
  struct Walked {
    // The houses of the cells at even and at odd positions.
    std::array<HouseSet, 2> houses;
    CellSet cells;
    int guarded_cells;
    DigitSet extra_digits;
  };

  Slots holding_pair(House house) const {
    return board_.slots(house, pair_.first()) & board_.slots(house, pair_.last());
  }

  bool can_be_on_loop(Cell cell) const {
    const auto [row, column, box] = kHousesOf[cell];
    return std::min({count(holding_pair(row)), count(holding_pair(column)),
                     count(holding_pair(box))}) >= 2;
  }

  void walk(Cell cell, int arrived_by, Walked walked) {
    walked.houses[loop_.size() % 2] |= kHouseSetOf[cell];
    walked.cells.insert(cell);
    walked.guarded_cells += static_cast<int>(board_.candidates(cell) != pair_);
    loop_.push_back(cell);
    for (int kind : {2, 0, 1}) {
      if (kind == arrived_by) continue;
      const House house = kHousesOf[cell][kind];
      for (int slot : holding_pair(house) - kSlotsOf[cell][kind]) {
        try_next(kCellsOf[house][slot], kind, walked);
      }
    }
    loop_.pop_back();
  }

  void try_next(Cell next, int kind, Walked& walked) {
    if (next == loop_[0] && walked.houses[0] == walked.houses[1]) offer_steps();
    if (walked.cells.contains(next)) return;
    // As in the Explainer, a cell's extra digits count even if the walk does not go on through it.
    const DigitSet extra = board_.candidates(next) - pair_;
    walked.extra_digits |= extra;
    const bool usable = extra.empty() || walked.guarded_cells < 2 || walked.extra_digits.single();
    if (usable && !walked.houses[loop_.size() % 2].intersects(kHouseSetOf[next]) &&
        can_be_on_loop(next)) {
      walk(next, kind, walked);
    }
  }

  void offer_steps() {
    const Guards guards = guards_of(board_, loop_, pair_);
    if (guards.cells().empty()) return;  // Only on an ill-posed grid.
    if (guards.cells().single()) return offer(1, 0, guards.one_cell());
    if (guards.digits().single()) offer(2, 0, guards.one_digit());
    if (guards.cells().size() > 2) return;
    if (guards.digits().several()) offer_subsets(guards);
    for (Digit digit : pair_) {
      for (House house : common_houses(guards.cells())) {
        if (count(board_.slots(house, digit)) == 2) offer(4, 0, guards.locked_digit(house, digit));
      }
    }
  }

  void offer_subsets(const Guards& guards) {
    DigitSet in_both = guards.digits();
    for (Cell cell : guards.cells()) in_both &= guards.in(cell);
    for (House house : common_houses(guards.cells())) {
      const int gaps = count(board_.empty_slots(house));
      for (int size = count(guards.digits()); 2 * size <= gaps; ++size) {
        offer(3, size - 1, guards.naked_subset(house, size, in_both));
        if (2 * size < gaps) offer(3, size - 2, guards.hidden_subset(house, size, pair_));
      }
    }
  }

  void offer(int type, int extra_tenths, const std::optional<GuardUse>& use) {
    const std::pair rank(base_tenths(loop_.size()) + extra_tenths, type);
    if (use && (!best_ || rank < best_->rank)) best_ = {rank, loop_, pair_, *use};
  }

  const Board& board_;
  DigitSet pair_;
  Loop loop_;
  std::optional<LoopStep> best_;
};

}  // namespace

bool find_unique_loop(const Board& board, Changes /*changes*/, Findings& findings) {
  LoopSearch search(board);
  for (Cell cell : board.bivalue_cells()) search.start_at(cell);
  if (!search.best()) return false;
  const LoopStep& step = *search.best();
  const Move move(step.loop.size() == 4 ? Technique::kUniqueRectangle : Technique::kUniqueLoop,
                  Rating{step.rank.first});
  return findings.eliminate(move, step.use.eliminations, [&] {
    DeadlyPattern pattern = guards_of(board, step.loop, step.pair).reason(step.use);
    pattern.loop.assign(step.loop.begin(), step.loop.end());
    pattern.digits = step.pair;
    return pattern;
  });
}

}  // namespace gridmill::logic
