#include "solve/logic/board.h"

#include <cassert>

namespace gridmill::logic {
namespace {

// A digit's slots in all 27 houses, from its places.
void spread(CellSet places, Slots* slots) {
  std::array<std::uint16_t, 9> rows{};
  // Nine bits for each of columns 1-3, 4-6 and 7-9.
  std::array<std::uint32_t, 3> stacks{};
  for (int row = 0; row < 9; ++row) {
    rows[row] = static_cast<std::uint16_t>(places.bits() >> (9 * row)) & 0777;
    slots[row_house(row)] = Slots::from_bits(rows[row]);
    for (int stack = 0; stack < 3; ++stack) {
      const std::uint32_t three = (rows[row] >> (3 * stack)) & 7;
      stacks[stack] |= ((three * 0x10101) & 0x40201) << row;
    }
  }
  for (int i = 0; i < 9; ++i) {
    slots[column_house(i)] = Slots::from_bits((stacks[i / 3] >> (9 * (i % 3))) & 0777);
    const auto third = [&](int row) { return (rows[i / 3 * 3 + row] >> (3 * (i % 3))) & 7; };
    slots[box_house(i)] = Slots::from_bits(third(0) | third(1) << 3 | third(2) << 6);
  }
}

}  // namespace

Board::Board(const Grid& grid) : empty_cells_(~givens_of(grid)), grid_(grid) {
  places_.items.fill(empty_cells_);
  missing_.items.fill(HouseSet::all());
  PerHouse<Slots> held{};
  for (Cell cell : ~empty_cells_) {
    places_[grid[cell]] -= kPeers[cell];
    missing_[grid[cell]] -= kHouseSetOf[cell];
    for (House house : kHousesOf[cell]) held[house].insert(grid[cell] - 1);
  }
  for (Cell cell : empty_cells_) {
    const auto [row, column, box] = kHousesOf[cell];
    slots_[cell] = ~(held[row] | held[column] | held[box]);
  }
  spread(empty_cells_, empty_slots_.data());
  for (House house : kHouses) {
    if (empty_slots_[house].single()) one_gap_.insert(house);
  }
  for (Digit digit : kDigits) {
    spread(places_[digit], &slots_[constraint_id(kFirstRow, digit)]);
    std::uint32_t narrow = 0;
    for (House house : kHouses) {
      narrow |= static_cast<std::uint32_t>(!slots(house, digit).several()) << house;
    }
    narrow_[digit] = HouseSet::from_bits(narrow);
  }
}

HouseSet Board::houses_with_two_places(Digit digit) const {
  std::uint32_t houses = 0;
  for (House house : kHouses) {
    houses |= static_cast<std::uint32_t>(count(slots(house, digit)) == 2) << house;
  }
  return HouseSet::from_bits(houses);
}

CellSet Board::cells_with(int fewest, int most) const {
  std::array<CellSet, 4> more_than{};
  for (CellSet places : places_.items) {
    for (int n = 3; n > 0; --n) more_than[n] |= more_than[n - 1] & places;
    more_than[0] |= places;
  }
  return more_than[fewest - 1] - more_than[most];
}

bool Board::has_single() const {
  HouseSet forcing;
  for (Digit digit : kDigits) forcing |= houses_forcing(digit);
  return forcing.any() || cells_with(1, 1).any();
}

bool Board::is_locked_out(CandidateId id) const {
  const CellSet unseen = places_[digit_of(id)] - kPeers[cell_of(id)];
  for (House house : missing_[digit_of(id)]) {
    if (!unseen.intersects(kHouseCells[house])) return true;
  }
  return false;
}

bool Board::has_contradiction() const {
  CellSet possible;
  for (Digit digit : kDigits) {
    possible |= places_[digit];
    for (House house : houses_forcing(digit)) {
      if (slots(house, digit).empty()) return true;
    }
  }
  return possible != empty_cells_;
}

void Board::place(Cell cell, Digit digit) {
  assert(candidates(cell).contains(digit));
  for (Digit other : candidates(cell)) eliminate(cell, other);
  for (Cell peer : places_[digit] & kPeers[cell]) eliminate(peer, digit);
  grid_[cell] = digit;
  empty_cells_.erase(cell);
  missing_[digit] -= kHouseSetOf[cell];
  std::uint32_t one_gap = 0;
  for (int kind = 0; kind < 3; ++kind) {
    const House house = kHousesOf[cell][kind];
    const Slots left = empty_slots_[house] -= kSlotsOf[cell][kind];
    one_gap |= static_cast<std::uint32_t>(count(left) == 1) << house;
  }
  one_gap_ = (one_gap_ - kHouseSetOf[cell]) | HouseSet::from_bits(one_gap);
}

}  // namespace gridmill::logic
