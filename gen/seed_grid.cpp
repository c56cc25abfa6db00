// Fills a grid without backtracking. First decide which three digits each column holds in each
// band: that alone settles the columns and boxes. Then put each band's digits into rows. That is
// colouring the edges of a cubic bipartite graph (digits against columns) with three colours, which
// is always possible (König's theorem).
#include "gen/seed_grid.h"

#include <array>
#include <span>

namespace gridmill {
namespace {

using Triple = std::array<Digit, 3>;
// The digits of one band, by column, and within a column by row once the band is arranged.
using Band = std::array<Triple, 9>;

void deal_stack(std::array<Band, 3>& bands, int stack, Random& random) {
  std::array<Digit, 9> digits{};
  for (Digit digit : kDigits) digits[digit - 1] = digit;
  random.shuffle(digits);
  // From band to band, a digit moves one column on or two. Each column sends equally many one on:
  // none or all three in one way each, one or two in 27 ways each.
  const int way = random.below(56);
  const int single_steps = (way + 26) / 27;
  for (int i = 0; i < 9; ++i) {
    const int place = i % 3;
    const int step = place < single_steps ? 1 : 2;
    for (int band = 0; band < 3; ++band) {
      bands[band][stack * 3 + (i / 3 + band * step) % 3][place] = digits[i];
    }
  }
}

// Draws a digit from each of six columns until the digits left over fit the last three.
void choose_top_row(Band& band, Random& random) {
  std::array<DigitSet, 3> last_columns;
  for (int i = 0; i < 3; ++i) last_columns[i] = {band[6 + i][0], band[6 + i][1], band[6 + i][2]};
  for (;;) {
    std::uint64_t dice = random.next();
    std::array<int, 6> picks{};
    DigitSet left = DigitSet::all();
    for (int column = 0; column < 6; ++column) {
      dice = (dice & 0xffffffff) * 3;
      picks[column] = static_cast<int>(dice >> 32);
      left.erase(band[column][picks[column]]);
    }
    // At least three digits are left, so each column has exactly one unless some column has two.
    int crowded = 0;
    for (DigitSet column : last_columns) crowded += (left & column).several();
    if (crowded > 0) continue;

    for (int column = 0; column < 6; ++column)
      std::swap(band[column][0], band[column][picks[column]]);
    for (Triple& triple : std::span(band).last<3>()) {
      std::swap(triple[0], triple[left.contains(triple[1]) + 2 * left.contains(triple[2])]);
    }
    return;
  }
}

// Each digit has two columns left and each column two digits, so they form cycles. A coin decides
// which way round each cycle goes.
void choose_lower_rows(Band& band, Random& random) {
  PerDigit<int> column_sum{};
  for (int column = 0; column < 9; ++column) {
    column_sum[band[column][1]] += column;
    column_sum[band[column][2]] += column;
  }
  for (auto open = BitSet<int, std::uint16_t, 9>::all(); open.any();) {
    int column = open.first();
    Digit middle = band[column][1 + random.below(2)];
    while (open.contains(column)) {
      open.erase(column);
      const auto bottom = static_cast<Digit>(band[column][1] + band[column][2] - middle);
      band[column][1] = middle;
      band[column][2] = bottom;
      column = column_sum[bottom] - column;
      middle = bottom;
    }
  }
}

void arrange(Band& band, Random& random) {
  choose_top_row(band, random);
  choose_lower_rows(band, random);
}

}  // namespace

Grid fill_grid(Random& random) {
  std::array<Band, 3> bands{};
  for (int stack = 0; stack < 3; ++stack) deal_stack(bands, stack, random);
  for (Band& band : bands) arrange(band, random);

  // Dealing favours grids with few swappable rectangles. Arranging each stack anew, within its
  // rows, removes half of that bias.
  Grid grid;
  for (int stack = 0; stack < 3; ++stack) {
    Band sideways;
    for (int row = 0; row < 9; ++row) {
      for (int i = 0; i < 3; ++i) sideways[row][i] = bands[row / 3][stack * 3 + i][row % 3];
    }
    arrange(sideways, random);
    for (int row = 0; row < 9; ++row) {
      for (int i = 0; i < 3; ++i) grid[cell_at(row, stack * 3 + i)] = sideways[row][i];
    }
  }
  return grid;
}

}  // namespace gridmill
