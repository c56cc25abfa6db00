// A puzzle or a solution: a digit or a blank in each cell.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solve/core/geometry.h"
#include "solve/core/sets.h"

namespace gridmill {

using Grid = PerCell<Digit>;

// No puzzle with fewer givens has one solution (McGuire, Tugemann and Civario, 2012).
inline constexpr int kFewestGivens = 17;

int count_givens(const Grid& grid);
CellSet givens_of(const Grid& grid);

// The 81 cells by rows.
std::string to_string(const Grid& grid, char blank = '.');
void append_grid(std::string& text, const Grid& grid, char blank = '.');

// Exactly 81 characters, each a digit, '.' or '0'. Users' text goes through store/formats instead,
// which accepts more and says what is wrong.
std::optional<Grid> parse_grid(std::string_view text);

// A digit that stands twice in a house.
struct Conflict {
  Digit digit;
  House house;
  Cell first;
  Cell second;
};
std::optional<Conflict> find_conflict(const Grid& grid);
// "digit 9 twice in row 1: r1c1 and r1c7"
std::string describe(const Conflict& conflict);

// Whether `solution` is full, free of conflicts, and keeps every given of `puzzle`.
bool solves(const Grid& solution, const Grid& puzzle);

}  // namespace gridmill
