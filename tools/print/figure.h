// One grid on a page, under its caption.
#pragma once

#include <string>
#include <string_view>

#include "solve/core/grid.h"
#include "solve/core/rating.h"
#include "tools/print/canvas.h"

namespace gridmill {

inline constexpr Grey kQuietGrey = 0.35;

struct BookPuzzle {
  Grid puzzle;
  Grid solution;
  Tier tier;
};

// "Expert"
std::string label_of(Tier tier);

// The room that a caption takes above a grid of width `side`.
double caption_height(double side);

// `grid` is the square that the cells fill. The caption shows `name` and the tier.
void draw_puzzle(Canvas& canvas, Box grid, std::string_view name, const BookPuzzle& puzzle);
// The same with the solution filled in. Givens are bold and shaded.
void draw_answer(Canvas& canvas, Box grid, std::string_view name, const BookPuzzle& puzzle);

}  // namespace gridmill
