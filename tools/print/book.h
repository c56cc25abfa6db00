// Lays out a book: a title page, the puzzles, and the answers at the back.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "tools/print/canvas.h"
#include "tools/print/figure.h"

namespace gridmill {

// How the grids of a page stand.
struct Arrangement {
  int columns;
  int rows;

  constexpr int per_page() const { return columns * rows; }
};
inline constexpr std::array<Arrangement, 4> kArrangements = {{{1, 1}, {1, 2}, {2, 2}, {2, 3}}};

struct Paper {
  std::string_view name;
  Size size;
  double margin;
  Arrangement answers;
};
inline constexpr std::array<Paper, 3> kPapers = {{
    {"a4", {595.276, 841.89}, 48, {3, 4}},
    {"letter", {612, 792}, 48, {3, 4}},
    {"6x9", {432, 648}, 36, {2, 3}},
}};

struct BookDesign {
  Paper paper;
  Arrangement puzzles;
  // If empty, there is no title page.
  std::string title;
};

// Numbers the puzzles from 1, in the order given.
void draw_book(Canvas& canvas, const BookDesign& design, std::span<const BookPuzzle> puzzles);

// One puzzle by itself, on a white page of this size.
inline constexpr Size kPictureSize = {360, 380};
void draw_picture(Canvas& canvas, std::string_view title, const BookPuzzle& puzzle);

}  // namespace gridmill
