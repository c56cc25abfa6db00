// Steps for programs: the rows that `explain` and `hint` share.
#pragma once

#include <string>
#include <vector>

#include "solve/logic/step.h"
#include "solve/proof/mistakes.h"
#include "store/formats/layout.h"

namespace gridmill {

// The columns `puzzle` and `step` show unasked only where rows of several puzzles may meet.
Schema step_schema(bool several_puzzles);

// The layouts below must come from a step schema.

// The steps lead on from `start`, which is `puzzle` with or without further digits.
std::string step_rows(const Layout& layout, const Grid& puzzle, const Grid& start,
                      const std::vector<Step>& steps);
std::string mistake_rows(const Layout& layout, const Grid& puzzle,
                         const std::vector<proof::Mistake>& mistakes);

}  // namespace gridmill
