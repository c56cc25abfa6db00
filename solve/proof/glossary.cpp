#include "solve/proof/glossary.h"

#include <array>

namespace gridmill::proof {

std::string_view idea_of(Technique technique) {
  // In the order of the enum.
  constexpr std::array kIdeas = {
      "The last empty cell of a row, column or box",
      "A digit has one place in a box (1.2) or a line (1.5)",
      "Pointing that leaves a hidden single in a box",
      "Claiming that leaves a hidden single in a line",
      "A hidden pair that leaves a hidden single beside it",
      "A cell has one candidate left",
      "A hidden triple that leaves a hidden single beside it",
      "Within a box, a digit is confined to one line",
      "Within a line, a digit is confined to one box",
      "Two cells of a house hold only two digits",
      "In two lines, a digit is confined to two crossing lines",
      "Two digits fit only two cells of a house",
      "Three cells of a house hold only three digits",
      "An X-wing of three lines",
      "Three digits fit only three cells of a house",
      "A cell's two digits force a third into one of two peers",
      "An XY-wing whose middle cell may hold the third digit too",
      "Four cells must not be left with two swappable digits",
      "A unique rectangle of six or more cells",
      "Four cells of a house hold only four digits",
      "An X-wing of four lines",
      "Four digits fit only four cells of a house",
      "The grid must not be left with two candidates everywhere",
      "Some ways to fill two cells would empty a third",
      "A closed chain on one digit",
      "A closed chain through cells with two candidates",
      "A chain on one digit that refutes its own start",
      "A closed chain with links of both kinds",
      "A chain with links of both kinds that refutes its own start",
      "Some ways to fill three cells would empty a fourth",
      "A net on one digit that ends in a contradiction",
      "Chains from all options of a cell or house agree",
      "Chains that build on their own eliminations",
      "Dynamic chains that use pairs, locked candidates and X-wings",
      "Dynamic chains that use other chains",
  };
  static_assert(kIdeas.size() == kTechniqueCount);
  return kIdeas[static_cast<int>(technique)];
}

}  // namespace gridmill::proof
