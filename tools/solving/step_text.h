// Steps for people: numbered, wrapped, and with the candidates drawn where a step needs them.
#pragma once

#include <string>
#include <vector>

#include "solve/logic/step.h"
#include "solve/proof/mistakes.h"

namespace gridmill {

// The steps lead on from `start`.
std::string step_text(const Grid& start, const std::vector<Step>& steps);
// The same between the puzzle, with its rating, and the solution.
std::string path_text(const Grid& puzzle, const std::vector<Step>& steps, const Grid& solution,
                      char blank);
std::string mistake_text(const std::vector<proof::Mistake>& mistakes);

}  // namespace gridmill
