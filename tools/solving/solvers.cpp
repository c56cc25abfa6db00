#include "tools/solving/solvers.h"

#include "solve/logic/logical_solver.h"
#include "solve/search/exact_cover.h"
#include "tools/solving/time_limit.h"

namespace gridmill {
namespace {

// Lanes need thousands of boards at once, and cannot time one of them.
SolverRun run_fast(const Grid& board) {
  const Verdict verdict = solve_one(board);
  return {.grid = verdict.solutions == Solutions::kNone ? board : verdict.solution,
          .calls = verdict.calls};
}

SolverRun run_stages(const Solver& solver, const Grid& board, const BacktrackSettings& search,
                     const std::stop_token& stop) {
  Deduced deduced{.grid = board};
  deduced.candidates.fill(DigitSet::all());
  if (solver.logic) deduced = solve_logically(board, *solver.logic, stop);
  const auto passes = static_cast<std::uint64_t>(deduced.passes);
  if (!solver.backtracker || deduced.outcome != Deduced::Outcome::kStuck) {
    return {deduced.grid, deduced.outcome == Deduced::Outcome::kStopped, passes};
  }
  const BacktrackResult result = backtrack(deduced.grid, deduced.candidates, search);
  return {result.completion.value_or(deduced.grid), result.timed_out, passes + result.calls};
}

}  // namespace

SolverRun run_solver(const Solver& solver, const Grid& board, const SolverSettings& settings) {
  // An alarm costs a thread, and all logic short of `full` ends within microseconds.
  std::optional<CpuAlarm> alarm;
  if (solver.logic == LogicalSolver::kFull) alarm.emplace(settings.seconds);

  const CpuStopwatch stopwatch;
  const BacktrackSettings search{
      .order = solver.backtracker.value_or(CellOrder::kSequential),
      .seed = settings.seed,
      .out_of_time = [&] { return stopwatch.seconds() > settings.seconds; }};
  SolverRun run = solver.is_fast() ? run_fast(board)
                                   : run_stages(solver, board, search,
                                                alarm ? alarm->token() : std::stop_token());
  run.seconds = stopwatch.seconds();
  return run;
}

}  // namespace gridmill
