#include "solve/core/symmetry.h"

#include <array>

namespace gridmill {
namespace {

constexpr Cell compute_image(Cell cell, Symmetry symmetry) {
  const int down = row_of(cell);
  const int across = column_of(cell);
  switch (symmetry) {
    case Symmetry::kRotate180:
      return cell_at(8 - down, 8 - across);
    case Symmetry::kRotate90:
      return cell_at(across, 8 - down);
    case Symmetry::kMirror:
      return cell_at(down, 8 - across);
    case Symmetry::kFlip:
      return cell_at(8 - down, across);
    case Symmetry::kDiagonal:
      return cell_at(across, down);
    case Symmetry::kNone:
      break;
  }
  return cell;
}

constexpr auto kImages = [] {
  std::array<PerCell<Cell>, SymmetrySet::all().size()> images{};
  for (Symmetry symmetry : SymmetrySet::all()) {
    for (Cell cell : kCells) {
      images[static_cast<int>(symmetry)][cell] = compute_image(cell, symmetry);
    }
  }
  return images;
}();

bool has_symmetry(CellSet givens, Symmetry symmetry) {
  for (Cell cell : givens) {
    if (!givens.contains(image_of(cell, symmetry))) return false;
  }
  return true;
}

}  // namespace

std::string_view name_of(Symmetry symmetry) {
  constexpr std::array<std::string_view, 6> kNames = {"none",   "rotate180", "rotate90",
                                                      "mirror", "flip",      "diagonal"};
  return kNames[static_cast<int>(symmetry)];
}

Cell image_of(Cell cell, Symmetry symmetry) { return kImages[static_cast<int>(symmetry)][cell]; }

CellSet orbit_of(Cell cell, Symmetry symmetry) {
  CellSet orbit;
  for (; !orbit.contains(cell); cell = image_of(cell, symmetry)) orbit.insert(cell);
  return orbit;
}

SymmetrySet symmetries_of(CellSet givens) {
  SymmetrySet found;
  for (Symmetry symmetry : ~SymmetrySet::of(Symmetry::kNone)) {
    if (has_symmetry(givens, symmetry)) found.insert(symmetry);
  }
  return found.any() ? found : SymmetrySet::of(Symmetry::kNone);
}

}  // namespace gridmill
