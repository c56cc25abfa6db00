// Aligned exclusion. Try every way to fill two or three base cells. A way fails if it repeats a
// digit among peers, or takes all the candidates of an excluder: a cell that sees every base cell
// and has no more candidates than there are base cells. What is in no surviving way goes.
#include "solve/logic/techniques/finders.h"

namespace gridmill::logic {
namespace {

template <int kSize>
class Alignment {
 public:
  using Base = std::array<Cell, kSize>;

  Alignment(const Board& board, const Base& base, CellSet excluders) : board_(board), base_(base) {
    DigitSet offered;
    for (Cell cell : base) offered |= board.candidates(cell);
    for (Cell cell : excluders) {
      excluders_.push_back_if(offered.includes(board.candidates(cell)), cell);
    }
  }

  bool take_step(Findings& findings) {
    if (excluders_.empty()) return false;
    fill<0>({});
    if (all_survive()) return false;
    Eliminations victims;
    for (int i = 0; i < kSize; ++i) victims.add(base_[i], board_.candidates(base_[i]) - alive_[i]);
    const Technique technique =
        kSize == 2 ? Technique::kAlignedPairExclusion : Technique::kAlignedTripletExclusion;
    return findings.eliminate(technique, victims, [&] {
      CaseSplit reason;
      for (Cell cell : base_) reason.cells.insert(cell);
      for (Cell cell : excluders_) reason.witnesses.insert(cell);
      return reason;
    });
  }

 private:
  bool all_survive() const {
    for (int i = 0; i < kSize; ++i) {
      if (alive_[i] != board_.candidates(base_[i])) return false;
    }
    return true;
  }

  // Fills the base from cell `kNext` on, after the digits `taken`. Says whether any way survives.
  template <int kNext>
  bool fill(DigitSet taken) {
    DigitSet options = board_.candidates(base_[kNext]);
    for (int i = 0; i < kNext; ++i) {
      if (kHouseSetOf[base_[i]].intersects(kHouseSetOf[base_[kNext]])) options -= chosen_[i];
    }
    for (Cell cell : excluders_) {
      const DigitSet left = board_.candidates(cell) - taken;
      options -= left.several() ? DigitSet{} : left;
    }
    if constexpr (kNext + 1 < kSize) {
      for (Digit digit : options) {
        chosen_[kNext] = DigitSet::of(digit);
        if (!fill<kNext + 1>(taken | chosen_[kNext])) options.erase(digit);
      }
    }
    alive_[kNext] |= options;
    return options.any();
  }

  const Board& board_;
  Base base_;
  // Those that the base can exhaust.
  FixedVector<Cell, 14> excluders_;
  std::array<DigitSet, kSize> chosen_{};
  std::array<DigitSet, kSize> alive_{};
};

// The Explainer asks for two excluders in common, even where one would do.
CellSet seeing_two_of(CellSet excluders) {
  CellSet once;
  CellSet twice;
  for (Cell cell : excluders) {
    twice |= once & kPeers[cell];
    once |= kPeers[cell];
  }
  return twice;
}

CellSet before(Cell cell) { return CellSet::from_bits(CellSet::of(cell).bits() - 1); }

// The cells that can complete a triplet with `pair`, given the pair's `common` excluders.
CellSet third_cells(const Board& board, CellSet small, Cell first, Cell second, CellSet common) {
  CellSet thirds = seeing_two_of(common) & board.empty_cells() & before(first);
  // Naked and hidden sets have already found all that one house alone can tell.
  for (House house : kHouseSetOf[first] & kHouseSetOf[second]) {
    if (kHouseCells[house].includes(common)) thirds -= kHouseCells[house];
  }
  // The Explainer wants one base cell to be an excluder of another.
  const CellSet pair = {first, second};
  if (pair.intersects(small) && kPeers[first].contains(second)) return thirds;
  CellSet linked = small & (kPeers[first] | kPeers[second]);
  for (Cell cell : pair & small) linked |= kPeers[cell];
  return thirds & linked;
}

}  // namespace

// A candidate goes only if two or more excluders have its digit, and between them all the digits
// of the other base cell. With one excluder, this would be a naked pair.
bool find_aligned_pair(const Board& board, Changes /*changes*/, Findings& findings) {
  const CellSet bivalue = board.bivalue_cells();
  for (Digit digit : kDigits) {
    const CellSet with_digit = bivalue & board.places(digit);
    for (Cell first : seeing_two_of(with_digit) & board.places(digit)) {
      const CellSet excluders = with_digit & kPeers[first];
      DigitSet covered;
      for (Cell cell : excluders) covered |= board.candidates(cell);
      if (count(covered) < 3) continue;
      CellSet seconds = (seeing_two_of(excluders) & board.empty_cells()) - CellSet::of(first);
      for (Digit other : ~covered) seconds -= board.places(other);
      for (Cell second : seconds) {
        const CellSet common = bivalue & kPeers[first] & kPeers[second];
        if (Alignment<2>(board, {first, second}, common).take_step(findings)) return true;
      }
    }
  }
  return false;
}

bool find_aligned_triplet(const Board& board, Changes /*changes*/, Findings& findings) {
  const CellSet small = board.cells_with(2, 3);
  for (Cell second : board.empty_cells()) {
    const CellSet seen = small & kPeers[second];
    for (Cell first : seeing_two_of(seen) & board.empty_cells() & before(second)) {
      const CellSet common = seen & kPeers[first];
      for (Cell third : third_cells(board, small, first, second, common)) {
        Alignment<3> alignment(board, {third, first, second}, common & kPeers[third]);
        if (alignment.take_step(findings)) return true;
      }
    }
  }
  return false;
}

}  // namespace gridmill::logic
