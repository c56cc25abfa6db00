// Cells, digits and houses. Each is a type of its own that reads as an int but is never made from
// one by accident.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace gridmill {

// 0 to 80, in reading order.
enum Cell : std::uint8_t {};
// 1 to 9.
enum Digit : std::uint8_t { kBlank = 0 };
// Rows, then columns, then boxes, nine of each.
enum House : std::uint8_t { kFirstRow = 0, kFirstColumn = 9, kFirstBox = 18 };

inline constexpr int kCellCount = 81;
inline constexpr int kHouseCount = 27;

// Consecutive values of an enum, for range-based loops.
template <typename Value, int kFirst, int kEnd>
struct Sequence {
  struct Iterator {
    int value;
    constexpr Value operator*() const { return static_cast<Value>(value); }
    constexpr void operator++() { ++value; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  constexpr Iterator begin() const { return {kFirst}; }
  constexpr Iterator end() const { return {kEnd}; }
};

inline constexpr Sequence<Cell, 0, kCellCount> kCells;
inline constexpr Sequence<Digit, 1, 10> kDigits;
inline constexpr Sequence<House, 0, kHouseCount> kHouses;

template <typename T>
using PerCell = std::array<T, kCellCount>;
template <typename T>
using PerHouse = std::array<T, kHouseCount>;

template <typename T>
struct PerDigit {
  std::array<T, 9> items;
  constexpr T& operator[](Digit digit) { return items[digit - 1]; }
  constexpr const T& operator[](Digit digit) const { return items[digit - 1]; }
  bool operator==(const PerDigit&) const = default;
};

// Rows, columns and boxes are numbered from 0.
constexpr Cell cell_at(int row, int column) { return static_cast<Cell>(row * 9 + column); }
constexpr int row_of(Cell cell) { return cell / 9; }
constexpr int column_of(Cell cell) { return cell % 9; }
constexpr int box_of(Cell cell) { return cell / 27 * 3 + cell % 9 / 3; }

constexpr House row_house(int row) { return static_cast<House>(kFirstRow + row); }
constexpr House column_house(int column) { return static_cast<House>(kFirstColumn + column); }
constexpr House box_house(int box) { return static_cast<House>(kFirstBox + box); }

// A cell's row, column and box.
inline constexpr PerCell<std::array<House, 3>> kHousesOf = [] {
  PerCell<std::array<House, 3>> houses{};
  for (Cell cell : kCells) {
    houses[cell] = {row_house(row_of(cell)), column_house(column_of(cell)),
                    box_house(box_of(cell))};
  }
  return houses;
}();

// A house's cells, in reading order.
inline constexpr PerHouse<std::array<Cell, 9>> kCellsOf = [] {
  PerHouse<std::array<Cell, 9>> cells{};
  PerHouse<std::size_t> found{};
  for (Cell cell : kCells) {
    for (House house : kHousesOf[cell]) cells[house][found[house]++] = cell;
  }
  return cells;
}();

// As players count, from 1: "r4c7", "box 3".
std::string name_of(Cell cell);
std::string name_of(House house);

}  // namespace gridmill
