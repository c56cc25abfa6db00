#include "tools/print/book.h"

#include <algorithm>
#include <vector>

#include "store/formats/utf8.h"
#include "tools/cli/messages.h"

namespace gridmill {
namespace {

// Added to the margin on the side of the spine.
constexpr double kGutter = 14;
// Kept free for the running head, and for the page number.
constexpr double kHeadHeight = 22;
constexpr double kFootHeight = 14;
constexpr double kLeastGap = 16;
constexpr double kRuleThickness = 0.4;

// The squares for one page's grids, in reading order: as large as fits, and evenly spread.
std::vector<Box> place_grids(Box body, Arrangement arrangement) {
  const auto [columns, rows] = arrangement;
  const double widest = (body.width - (columns - 1) * 1.4 * kLeastGap) / columns;
  const double tallest = (body.height - (rows - 1) * kLeastGap) / rows;
  const double side = std::min(widest, tallest - caption_height(std::min(widest, tallest)));
  const double height = caption_height(side) + side;

  // Spare room is shared out equally around the figures.
  const double pad_x = (widest - side) / 2;
  const double pad_y = (tallest - height) * rows / (rows + 1);
  std::vector<Box> grids;
  for (int row = 0; row < rows; ++row) {
    const double top = body.top + pad_y + row * (height + kLeastGap + pad_y);
    for (int column = 0; column < columns; ++column) {
      const double left = body.left + pad_x + column * (widest + 1.4 * kLeastGap);
      grids.push_back({left, top + caption_height(side), side, side});
    }
  }
  return grids;
}

class Typesetter {
 public:
  Typesetter(Canvas& canvas, const BookDesign& design, std::span<const BookPuzzle> puzzles)
      : canvas_(canvas), design_(design), puzzles_(puzzles) {}

  void run() {
    if (!design_.title.empty() && puzzle_pages() > 1) title_page();
    section("Puzzles", design_.puzzles, draw_puzzle);
    section("Answers", design_.paper.answers, draw_answer);
  }

 private:
  int count() const { return static_cast<int>(puzzles_.size()); }
  int puzzle_pages() const { return (count() - 1) / design_.puzzles.per_page() + 1; }

  // What the margins leave. Odd pages lie to the right of the spine.
  Box frame() const {
    const Paper& paper = design_.paper;
    return {paper.margin + (page_ % 2 == 1 ? kGutter : 0), paper.margin,
            paper.size.width - 2 * paper.margin - kGutter, paper.size.height - 2 * paper.margin};
  }

  void turn_page() {
    canvas_.end_page();
    ++page_;
  }

  void title_page() {
    const Box area = frame();
    const double middle = area.centre().x;
    const double size = area.width / (count_characters(design_.title) > 60 ? 20 : 13);
    const double rule = area.top + 0.38 * area.height;
    canvas_.write(
        design_.title, {middle, rule - 28},
        {.size = size, .bold = true, .align = Align::kCentre, .width = area.width, .lines = 4});
    canvas_.line({middle - 30, rule}, {middle + 30, rule}, 2, 0);
    canvas_.write(format_count(puzzles_.size(), "puzzle") + " with answers", {middle, rule + 32},
                  {.size = 14, .grey = kQuietGrey, .align = Align::kCentre});
    contents({middle - 100, area.top + 0.62 * area.height, 200, 22});
    turn_page();
  }

  // Lists where each tier begins, if the puzzles go from easy to hard, and where the answers do.
  void contents(Box row) {
    const auto entry = [&](std::string_view name, int page) {
      canvas_.write(name, {row.left, row.bottom() - 7}, {.size = 11});
      canvas_.write(std::to_string(page), {row.right(), row.bottom() - 7},
                    {.size = 11, .align = Align::kRight});
      canvas_.line({row.left, row.bottom()}, {row.right(), row.bottom()}, kRuleThickness, 0.7);
      row.top += row.height;
    };
    const int first_page = page_ + 1;
    const auto easier = [](const BookPuzzle& a, const BookPuzzle& b) { return a.tier < b.tier; };
    if (std::is_sorted(puzzles_.begin(), puzzles_.end(), easier)) {
      for (int index = 0; index < count(); ++index) {
        if (index > 0 && puzzles_[index].tier == puzzles_[index - 1].tier) continue;
        entry(label_of(puzzles_[index].tier), first_page + index / design_.puzzles.per_page());
      }
    } else {
      entry("Puzzles", first_page);
    }
    entry("Answers", first_page + puzzle_pages());
  }

  // Draws the running head and the page number, and returns the room between them.
  Box head_and_foot(std::string_view section_name) {
    const Box area = frame();
    const double baseline = area.top + 2;
    canvas_.write(design_.title.empty() ? "Sudoku" : design_.title, {area.left, baseline},
                  {.size = 9, .bold = true, .grey = kQuietGrey, .width = area.width - 60});
    canvas_.write(section_name, {area.right(), baseline},
                  {.size = 9, .grey = kQuietGrey, .align = Align::kRight});
    canvas_.line({area.left, baseline + 6}, {area.right(), baseline + 6}, kRuleThickness,
                 kQuietGrey);
    canvas_.write(std::to_string(page_), {area.centre().x, area.bottom() + 6},
                  {.size = 9, .grey = kQuietGrey, .align = Align::kCentre});
    return {area.left, area.top + kHeadHeight, area.width, area.height - kHeadHeight - kFootHeight};
  }

  void section(std::string_view name, Arrangement arrangement, decltype(draw_puzzle) draw) {
    for (int index = 0; index < count(); turn_page()) {
      for (const Box& grid : place_grids(head_and_foot(name), arrangement)) {
        if (index == count()) break;
        draw(canvas_, grid, "Puzzle " + std::to_string(index + 1), puzzles_[index]);
        ++index;
      }
    }
  }

  Canvas& canvas_;
  const BookDesign& design_;
  std::span<const BookPuzzle> puzzles_;
  int page_ = 1;
};

}  // namespace

void draw_book(Canvas& canvas, const BookDesign& design, std::span<const BookPuzzle> puzzles) {
  Typesetter(canvas, design, puzzles).run();
}

void draw_picture(Canvas& canvas, std::string_view title, const BookPuzzle& puzzle) {
  constexpr double kMargin = 12;
  constexpr double kSide = kPictureSize.width - 2 * kMargin;
  canvas.fill({0, 0, kPictureSize.width, kPictureSize.height}, 1);
  draw_puzzle(canvas, {kMargin, kPictureSize.height - kMargin - kSide, kSide, kSide}, title,
              puzzle);
  canvas.end_page();
}

}  // namespace gridmill
