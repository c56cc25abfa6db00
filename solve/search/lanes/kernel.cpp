// The round is one template over a vector type. Each backend is a function that flattens it under
// its own instruction set, so no wide instruction can leak into shared code.
#include "solve/search/lanes/kernel.h"

#include <cstring>

namespace gridmill::lanes {
namespace {

// The lanes that one vector holds: all of a mask, or one part of it.
template <typename Vector>
class Round {
 public:
  Round(State& state, std::size_t part) : state_(state), offset_(part * sizeof(Vector) / 8) {}

  void play() {
    follow_orders();
    survey_cells();
    for (Digit digit : kDigits) place_singles(digit);

    Vector unfinished{};
    for (const Mask& open : state_.current.open) unfinished |= load(open);
    const Vector busy = load(state_.busy);
    store(state_.news.failed, busy & failed_);
    store(state_.news.solved, busy & ~failed_ & ~unfinished);
    store(state_.news.stalled, busy & ~failed_ & unfinished & ~progressed_);
  }

 private:
  // In which lanes something occurs at least once, and at least twice.
  struct Tally {
    Vector once{};
    Vector twice{};

    void add(const Vector& one) {
      twice |= once & one;
      once |= one;
    }
    void add(const Tally& other) {
      twice |= other.twice | (once & other.once);
      once |= other.once;
    }
  };

  Vector load(const Mask& mask) const {
    Vector vector;
    std::memcpy(&vector, &mask.words[offset_], sizeof vector);
    return vector;
  }
  void store(Mask& mask, const Vector& vector) const {
    std::memcpy(&mask.words[offset_], &vector, sizeof vector);
  }

  void follow_orders() {
    const Vector start = load(state_.orders.start);
    const Vector retry = load(state_.orders.retry);
    const Vector branch = load(state_.orders.branch);
    const auto follow = [&](auto& current, auto& fork, const auto& givens) {
      for (std::size_t i = 0; i < current.size(); ++i) {
        const Vector now = load(current[i]);
        const Vector forked = load(fork[i]);
        store(current[i], (now & ~(start | retry)) | (load(givens[i]) & start) | (forked & retry));
        store(fork[i], (forked & ~branch) | (now & branch));
      }
    };
    follow(state_.current.open, state_.fork.open, state_.givens.open);
    for (Digit digit : kDigits) {
      follow(state_.current.missing[digit], state_.fork.missing[digit],
             state_.givens.missing[digit]);
    }
  }

  // Where no house has the digit yet and no ban forbids it, whether or not the cell is open.
  Vector fits(Digit digit, int row, int column) const {
    const PerHouse<Mask>& missing = state_.current.missing[digit];
    const Vector banned =
        load(state_.banned_cell[cell_at(row, column)]) & load(state_.banned_digit[digit]);
    return load(missing[row_house(row)]) & load(missing[box_house(row / 3 * 3 + column / 3)]) &
           load(missing[column_house(column)]) & ~banned;
  }

  // Counts each cell's candidates: none fails the lane, one is a naked single, two invite a guess.
  void survey_cells() {
    std::array<Vector, 7> pair_cell{};
    Vector has_pair{};
    for (int row = 0; row < 9; ++row) {
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        Tally candidates;
        Vector thrice{};
#pragma GCC unroll 9
        for (int digit = 1; digit <= 9; ++digit) {
          const Vector candidate = fits(static_cast<Digit>(digit), row, column);
          thrice |= candidates.twice & candidate;
          candidates.add(candidate);
        }
        const Cell cell = cell_at(row, column);
        const Vector open = load(state_.current.open[cell]);
        failed_ |= open & ~candidates.once;
        has_choice_[cell] = candidates.twice;

        const Vector first_pair = open & candidates.twice & ~thrice & ~has_pair;
        has_pair |= first_pair;
#pragma GCC unroll 7
        for (int bit = 0; bit < 7; ++bit) {
          if ((cell + 1) >> bit & 1) pair_cell[bit] |= first_pair;
        }
        if (state_.keeps_digits) {
          for (Mask& mask : state_.digits[cell]) store(mask, load(mask) & ~open);
        }
      }
    }
    for (int bit = 0; bit < 7; ++bit) store(state_.news.pair_cell[bit], pair_cell[bit]);
  }

  // Tallies `mark(row, column)` over every house. Going box by box keeps the work in registers.
  template <typename Mark>
  static void tally_houses(PerHouse<Tally>& houses, const Mark& mark) {
#pragma GCC unroll 9
    for (int box = 0; box < 9; ++box) {
      const int top = box / 3 * 3;
      const int left = box % 3 * 3;
      Tally whole;
      std::array<Tally, 3> down;
#pragma GCC unroll 3
      for (int row = top; row < top + 3; ++row) {
        Tally across;
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i) {
          const Vector marked = mark(row, left + i);
          across.add(marked);
          down[i].add(marked);
        }
        whole.add(across);
        if (left > 0) across.add(houses[row_house(row)]);
        houses[row_house(row)] = across;
      }
      houses[box_house(box)] = whole;
#pragma GCC unroll 3
      for (int i = 0; i < 3; ++i) {
        if (top > 0) down[i].add(houses[column_house(left + i)]);
        houses[column_house(left + i)] = down[i];
      }
    }
  }

  void place_singles(Digit digit) {
    PerCell<Mask>& open = state_.current.open;
    tally_houses(places_, [&](int row, int column) {
      const Cell cell = cell_at(row, column);
      return marks_[cell] = load(open[cell]) & fits(digit, row, column);
    });
    tally_houses(singles_, [&](int row, int column) {
      const Cell cell = cell_at(row, column);
      const Vector elsewhere = places_[row_house(row)].twice &
                               places_[box_house(box_of(cell))].twice &
                               places_[column_house(column)].twice;
      const Vector single = marks_[cell] & ~(elsewhere & has_choice_[cell]);
      store(open[cell], load(open[cell]) ^ single);
      return marks_[cell] = single;
    });

    Vector failed{};
    Vector progressed{};
    for (House house : kHouses) {
      Mask& missing = state_.current.missing[digit][house];
      failed |= (load(missing) & ~places_[house].once) | singles_[house].twice;
      progressed |= singles_[house].once;
      store(missing, load(missing) & ~singles_[house].once);
    }
    failed_ |= failed;
    progressed_ |= progressed;
    if (state_.keeps_digits) record_singles(digit);
  }

  void record_singles(Digit digit) {
    for (int bit = 0; bit < 4; ++bit) {
      if ((digit >> bit & 1) == 0) continue;
#pragma GCC unroll 9
      for (int cell = 0; cell < kCellCount; ++cell) {
        store(state_.digits[cell][bit], load(state_.digits[cell][bit]) | marks_[cell]);
      }
    }
  }

  State& state_;
  std::size_t offset_;
  Vector failed_{};
  Vector progressed_{};
  PerCell<Vector> has_choice_;
  // For the digit in hand: its candidates, and then those of them that are singles.
  PerCell<Vector> marks_;
  PerHouse<Tally> places_;
  PerHouse<Tally> singles_;
};

template <typename Vector>
void play_round(State& state) {
  for (std::size_t part = 0; part < sizeof(Mask) / sizeof(Vector); ++part) {
    Round<Vector>(state, part).play();
  }
  state.orders = {};
}

using Vector128 [[gnu::vector_size(16)]] = std::uint64_t;
[[gnu::flatten]] void portable_round(State& state) { play_round<Vector128>(state); }

#ifdef __x86_64__
using Vector256 [[gnu::vector_size(32)]] = std::uint64_t;
[[gnu::flatten, gnu::target("avx2")]] void avx2_round(State& state) {
  play_round<Vector256>(state);
}
#endif

}  // namespace

Kernel kernel_for([[maybe_unused]] Backend backend) {
#ifdef __x86_64__
  if (backend == Backend::kAvx2) return avx2_round;
#endif
  return portable_round;
}

}  // namespace gridmill::lanes
