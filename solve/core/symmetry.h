// Symmetries of the pattern of givens.
#pragma once

#include <cstdint>
#include <string_view>

#include "solve/core/sets.h"

namespace gridmill {

// `kMirror` swaps left and right, `kFlip` top and bottom, `kDiagonal` rows and columns.
enum class Symmetry : std::uint8_t { kNone, kRotate180, kRotate90, kMirror, kFlip, kDiagonal };
using SymmetrySet = BitSet<Symmetry, std::uint8_t, 6>;

std::string_view name_of(Symmetry symmetry);

// The next cell of `cell`'s orbit, the group of cells that are all given or all blank.
Cell image_of(Cell cell, Symmetry symmetry);
CellSet orbit_of(Cell cell, Symmetry symmetry);

// Every symmetry that the pattern has, or just `kNone`.
SymmetrySet symmetries_of(CellSet givens);

}  // namespace gridmill
