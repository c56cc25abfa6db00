#include "tools/print/figure.h"

#include <algorithm>
#include <cctype>

namespace gridmill {
namespace {

constexpr Grey kGivenShade = 0.88;
// Of the font size; true of most text faces to within a few hundredths.
constexpr double kDigitHeight = 0.72;

double caption_size(double side) { return std::clamp(side / 21, 8.0, 14.0); }

Box box_of(Cell cell, Box grid) {
  const double step = grid.width / 9;
  return {grid.left + column_of(cell) * step, grid.top + row_of(cell) * step, step, step};
}

void draw_caption(Canvas& canvas, Box grid, std::string_view name, Tier tier) {
  const double size = caption_size(grid.width);
  const double baseline = grid.top - 0.65 * size;
  canvas.write(name, {grid.left, baseline},
               {.size = size, .bold = true, .width = grid.width * 0.7});
  canvas.write(label_of(tier), {grid.right(), baseline},
               {.size = size, .grey = kQuietGrey, .align = Align::kRight});
}

void draw_lines(Canvas& canvas, Box grid) {
  // Printers may drop lines below a quarter of a point.
  const double thin = std::max(0.3, grid.width / 600);
  for (int number = 0; number <= 9; ++number) {
    const double thickness = number % 3 == 0 ? 4.5 * thin : thin;
    const double x = grid.left + grid.width * number / 9;
    const double y = grid.top + grid.height * number / 9;
    canvas.line({x, grid.top}, {x, grid.bottom()}, thickness, 0);
    canvas.line({grid.left, y}, {grid.right(), y}, thickness, 0);
  }
}

void draw_digit(Canvas& canvas, Box cell, Digit digit, bool bold) {
  const double size = 0.62 * cell.height;
  canvas.write(std::to_string(digit), {cell.centre().x, cell.centre().y + kDigitHeight * size / 2},
               {.size = size, .bold = bold, .align = Align::kCentre});
}

}  // namespace

std::string label_of(Tier tier) {
  std::string label(name_of(tier));
  label.front() = static_cast<char>(std::toupper(label.front()));
  return label;
}

double caption_height(double side) { return 1.5 * caption_size(side); }

void draw_puzzle(Canvas& canvas, Box grid, std::string_view name, const BookPuzzle& puzzle) {
  draw_caption(canvas, grid, name, puzzle.tier);
  draw_lines(canvas, grid);
  for (Cell cell : givens_of(puzzle.puzzle)) {
    draw_digit(canvas, box_of(cell, grid), puzzle.puzzle[cell], false);
  }
}

void draw_answer(Canvas& canvas, Box grid, std::string_view name, const BookPuzzle& puzzle) {
  const CellSet givens = givens_of(puzzle.puzzle);
  draw_caption(canvas, grid, name, puzzle.tier);
  for (Cell cell : givens) canvas.fill(box_of(cell, grid), kGivenShade);
  draw_lines(canvas, grid);
  for (Cell cell : kCells) {
    draw_digit(canvas, box_of(cell, grid), puzzle.solution[cell], givens.contains(cell));
  }
}

}  // namespace gridmill
