// Which characters are cells, and what is wrong with a string of them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "solve/core/grid.h"
#include "store/formats/reading/text.h"

namespace gridmill {

// A grid, or the cause of a fault.
using Reading = std::variant<Grid, std::string>;

inline constexpr std::string_view kPencilMarks =
    "a pencil-mark grid, which does not say which digits were given";

constexpr bool is_cell(char32_t c) { return is_digit(c) || c == '.' || c == '_'; }
// These are blanks only in a grid that has no other kind. One alone is more likely a slip.
constexpr bool is_rare_blank(char32_t c) { return is_any_of(c, "-*xX"); }
// With the letters that get typed for 0 and 1.
constexpr bool resembles_cell(char32_t c) {
  return is_cell(c) || is_rare_blank(c) || is_any_of(c, "OolI");
}

std::u32string characters_of(std::string_view text);

// The index of the first character that is no cell.
std::optional<std::size_t> find_stranger(std::u32string_view cells);
// Whether they are digits with one unknown sign, such as '?', that seems to be meant as the blank.
bool has_unknown_blank(std::u32string_view cells);
// Whether a third or more of the characters are blanks, as in a puzzle but not in an id.
bool has_many_blanks(std::string_view text);
// "unexpected 'O'"
std::string describe_stranger(char32_t stranger);
std::string describe_length(std::size_t cells);

// One character a cell.
Reading read_cells(std::u32string_view cells);

// Whether more cells stand side by side than in any row of a grid.
bool has_long_run(std::string_view line);

// "4.0", "4." and "4.00e+00" become "4": so pandas and NumPy write digits. Other words stay.
std::string_view without_fraction(std::string_view word);
// The same for every word of a line, if it has a row's worth of them. Fewer may be cells.
std::string with_reals_as_digits(std::string line);

// Whether `cells` are digits, with only zeros after the 15 that a spreadsheet keeps of a number.
bool looks_rounded(std::string_view cells);

// Whether `later` keeps every given of `puzzle`.
bool keeps_givens(const Grid& later, const Grid& puzzle);
inline bool is_full(const Grid& grid) { return count_givens(grid) == kCellCount; }
// Whether `grid` is the canonical form of `puzzle`, which may have conflicts.
bool is_canonical_form(const Grid& grid, const Grid& puzzle);

}  // namespace gridmill
