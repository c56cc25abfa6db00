// Finds and words what is wrong with a puzzle that was read without a fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "solve/search/backend.h"
#include "solve/search/verdict.h"
#include "tools/io/batch.h"

namespace gridmill {

// What a command needs of its puzzles.
enum class Demand : std::uint8_t {
  kAnyGrid,     // Conflicts too. The command words the faults itself, with `find_fault`.
  kNoConflict,  // No digit twice in a house, and no wrong solution in the file.
  kWellPosed,   // That, and exactly one solution.
};

// Turns the puzzles that fall short into faults. The others keep their order.
void enforce(Demand demand, Batch& batch, Backend backend);

// The cause, if a puzzle with that many solutions is not well-posed or its file gives a wrong
// solution. It costs next to nothing for a sound puzzle.
std::optional<std::string> find_fault(const Grid& puzzle, Solutions solutions,
                                      const Origin& origin = {});

}  // namespace gridmill
