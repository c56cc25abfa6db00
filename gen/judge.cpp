#include "gen/judge.h"

#include <algorithm>
#include <cstdlib>

#include "solve/core/canonical.h"
#include "solve/logic/grader.h"

namespace gridmill {
namespace {

constexpr int kWrongGrade = 100;
constexpr int kWrongPattern = 10'000;
// The distance of a puzzle that is too hard, by however much: its grading is cut short.
constexpr int kTooHard = 30;

// Each half point of chains costs about two and a half times as much.
std::uint64_t work_of_grading(Rating rating) {
  std::uint64_t work = 20;
  for (int tenths = 70; tenths <= rating.tenths; tenths += 5) work = work * 5 / 2;
  return work;
}

}  // namespace

int Judge::score(Draft& draft, Random& random) {
  const int givens = count_givens(draft.puzzle);
  const int excess = givens - target_.givens().value_or(givens);
  const int pattern_faults = draft.spare + (target_.recipe().minimal ? std::abs(excess) : excess);
  if (pattern_faults > 0) return kWrongPattern + pattern_faults;
  if (const int distance = grade_distance(draft.puzzle); distance > 0)
    return kWrongGrade + distance;

  Draft filled = draft;
  if (excess < 0) fill_up(filled, random);
  if (!target_.accepts_pattern(filled))
    return 1 + target_.givens().value_or(givens) - count_givens(filled.puzzle);
  draft = filled;
  return kPerfect;
}

int Judge::grade_distance(const Grid& puzzle) {
  if (target_.grading() == Grading::kNone) return 0;
  const bool quick = target_.grading() == Grading::kQuick;
  const std::optional<Grade> grade =
      grade_canonical(canonical_form(puzzle), {quick, target_.ceiling(), stop_});
  work_ += work_of_grading(grade ? grade->rating.value_or(Rating{})
                                 : std::min(target_.ceiling(), Rating{85}));
  return grade ? target_.distance(*grade) : kTooHard;
}

void Judge::fill_up(Draft& draft, Random& random) {
  std::vector<Orbit> blanks = orbits_.all();
  std::erase_if(blanks, [&](const Orbit& orbit) { return orbit.is_given_in(draft.puzzle); });
  random.shuffle(blanks);
  auto lone_blanks = static_cast<int>(std::ranges::count(blanks, 1, &Orbit::size));
  int lacking = *target_.givens() - count_givens(draft.puzzle);
  for (const Orbit& orbit : blanks) {
    lone_blanks -= orbit.size() == 1;
    if (!orbits_.can_total(lacking - orbit.size(), lone_blanks)) continue;
    Grid fuller = draft.puzzle;
    for (Cell cell : orbit) fuller[cell] = draft.solution[cell];
    if (grade_distance(fuller) > 0) continue;
    draft.puzzle = fuller;
    lacking -= orbit.size();
  }
}

}  // namespace gridmill
