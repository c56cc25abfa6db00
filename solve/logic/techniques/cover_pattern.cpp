#include "solve/logic/techniques/cover_pattern.h"

namespace gridmill::logic {

Eliminations CoverPattern::eliminations(const Board& board) const {
  Eliminations victims;
  for (ConstraintId constraint : cover) {
    for (int slot : board.slots(constraint)) {
      const CandidateId id = kMembers[constraint][slot];
      if (!lies_in(id, base)) victims.add(id);
    }
  }
  return victims;
}

Cover CoverPattern::reason() const {
  Cover reason;
  for (ConstraintId constraint : base) reason.base.push_back(constraint_of(constraint));
  for (ConstraintId constraint : cover) reason.cover.push_back(constraint_of(constraint));
  return reason;
}

bool CoverPattern::eliminate(const Board& board, Findings& findings) const {
  return findings.eliminate(technique, eliminations(board), [&] { return reason(); });
}

bool CoverPattern::place(Technique direct, ConstraintId single, int slot,
                         Findings& findings) const {
  return findings.place(direct, candidate_of(kMembers[single][slot]), [&] {
    Cover why = reason();
    why.single = constraint_of(single);
    return why;
  });
}

}  // namespace gridmill::logic
