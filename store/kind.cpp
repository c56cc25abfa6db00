#include "store/kind.h"

#include "solve/core/random.h"

namespace gridmill {

Kind Kind::of(const StoredPuzzle& puzzle) {
  const Record& record = puzzle.record;
  const CellSet pattern = givens_of(record.puzzle);
  Kind kind{.givens = pattern.size(),
            .symmetries = symmetries_of(pattern),
            .recipe = puzzle.recipe,
            .method = record.method,
            .depth = record.depth};
  kind.set_grade(record.grade, puzzle.grader_version);
  return kind;
}

void Kind::set_grade(const Grade& full_grade, int version) {
  grade = full_grade;
  grade.techniques = {};
  grader_version = version;
}

bool Kind::passes(const Filter& filter) const {
  Grade with_required = grade;
  with_required.techniques = filter.required;
  return (filter.givens.empty() || filter.givens.contains(givens)) &&
         (!filter.symmetry || symmetries.contains(*filter.symmetry)) &&
         filter.accepts(with_required);
}

// The members left out seldom differ between kinds that agree in these.
std::size_t Kind::Hash::operator()(const Kind& kind) const {
  std::uint64_t bits = kind.recipe;
  bits = bits << 8 | kind.givens;
  bits = bits << 8 | kind.symmetries.bits();
  bits = bits << 8 | kind.grade.rating.value_or(Rating{}).tenths;
  bits = bits << 8 | static_cast<int>(kind.grade.solved_by.value_or(LogicalSolver::kFull));
  return scramble(bits);
}

}  // namespace gridmill
