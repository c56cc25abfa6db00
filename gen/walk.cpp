#include "gen/walk.h"

#include <algorithm>
#include <deque>
#include <queue>
#include <set>
#include <tuple>

#include "gen/judge.h"
#include "gen/probe.h"
#include "solve/search/lanes/engine.h"

namespace gridmill {
namespace {

// The best of so many digs has about 22 givens.
constexpr std::uint64_t kStartingDigs = 64;

// How many probes a walk keeps under way. A long walk must fill the lanes alone; a short one would
// waste most of so many, and shares the lanes with other walks instead.
std::size_t window_for(const Target& target) {
  switch (target.givens().value_or(kCellCount)) {
    case 17:
      return 512;
    case 18:
      return 128;
    default:
      return 24;
  }
}

// Probes finish in any order, but are planned and absorbed in one fixed order, so a walk depends on
// nothing but its seed.
class Walk {
 public:
  Walk(const Target& target, const DigRules& rules, std::uint64_t seed, const std::stop_token& stop)
      : target_(target), rules_(rules), judge_(target, rules.orbits, stop), random_(seed) {
    for (std::size_t i = window_for(target); i > 0; --i) plan_probe();
  }

  bool finished() const { return finished_; }
  const WalkResult& result() const { return result_; }
  bool has_probe_to_start() const { return !finished_ && started_ < window_.size(); }

  lanes::Job<> run_next_probe(lanes::Lane& lane) {
    Planned& planned = window_[started_++];
    co_await run_probe(lane, rules_, planned.probe);
    planned.done = true;
    while (!finished_ && window_.front().done) {
      absorb(window_.front().probe);
      window_.pop_front();
      --started_;
      if (!finished_) plan_probe();
    }
  }

 private:
  struct Planned {
    Probe probe;
    bool done = false;
  };

  // A puzzle to go on from, and those of its orbits that have not been traded yet.
  struct Lead {
    int score;
    std::uint64_t tiebreak;
    Draft draft;
    CellSet untraded;

    bool operator<(const Lead& other) const {
      return std::tie(score, tiebreak) > std::tie(other.score, other.tiebreak);
    }
  };

  void plan_probe() {
    Probe& probe = window_.emplace_back().probe;
    probe.seed = random_.next();
    if (++planned_ <= kStartingDigs || leads_.empty()) return;

    Lead lead = leads_.top();
    leads_.pop();
    const bool must_grow =
        target_.recipe().minimal && count_givens(lead.draft.puzzle) < target_.givens();
    probe.kind = must_grow && planned_ % 2 == 0 ? Probe::Kind::kGrow : Probe::Kind::kTrade;
    probe.origin = lead.draft;
    probe.orbit = take_orbit(lead.untraded);
    if (lead.untraded.any()) leads_.push(lead);
  }

  Orbit take_orbit(CellSet& cells) {
    CellSet rest = cells;
    for (int skipped = random_.below(cells.size()); skipped > 0; --skipped) rest.take_first();
    const CellSet taken = orbit_of(rest.first(), target_.recipe().symmetry());
    cells -= taken;
    return Orbit::of(taken);
  }

  void absorb(Probe& probe) {
    probe_work_ += probe.work;
    for (Draft& draft : probe.found) {
      if (!seen_.insert(key_of(draft.puzzle)).second) continue;
      const int dug_givens = count_givens(draft.puzzle);
      const int score = judge_.score(draft, random_);
      if (score == Judge::kPerfect) {
        const bool as_dug =
            probe.kind == Probe::Kind::kFresh && count_givens(draft.puzzle) == dug_givens;
        const bool for_few_givens = target_.grading() == Grading::kNone &&
                                    !target_.recipe().seed_grid && target_.givens() < 28;
        result_.draft = draft;
        if (!as_dug) result_.method = for_few_givens ? Method::kWalk : Method::kSteer;
        break;
      }
      leads_.push({score, random_.next(), draft, givens_of(draft.puzzle)});
    }
    result_.work = probe_work_ + judge_.work();
    if (result_.draft || result_.work >= walk_budget(target_)) finish();
  }

  void finish() {
    finished_ = true;
    for (Planned& planned : window_) planned.probe.abandoned = true;
    leads_ = {};
    seen_ = {};
  }

  const Target& target_;
  const DigRules& rules_;
  Judge judge_;
  Random random_;
  std::deque<Planned> window_;
  std::size_t started_ = 0;
  std::uint64_t planned_ = 0;
  std::uint64_t probe_work_ = 0;
  std::priority_queue<Lead> leads_;
  std::set<std::uint64_t> seen_;
  bool finished_ = false;
  WalkResult result_;
};

}  // namespace

std::uint64_t walk_budget(const Target& target) {
  if (possible_ratings(target.filter()).lowest >= Rating{94}) return 30'000'000;
  return target.givens() == kFewestGivens ? 4'000'000 : 2'000'000;
}

std::vector<WalkResult> run_walks(const Target& target, std::span<const std::uint64_t> seeds,
                                  Backend backend, const std::stop_token& stop) {
  const DigRules rules = target.dig_rules(true);
  std::deque<Walk> walks;
  std::vector<Walk*> active;
  const auto next_job = [&](lanes::Lane& lane) {
    std::erase_if(active, [](const Walk* walk) { return walk->finished(); });
    const auto ready = std::ranges::find_if(active, &Walk::has_probe_to_start);
    if (ready != active.end()) return (*ready)->run_next_probe(lane);
    if (walks.size() == seeds.size()) return lanes::Job<>();
    active.push_back(&walks.emplace_back(target, rules, seeds[walks.size()], stop));
    return active.back()->run_next_probe(lane);
  };
  lanes::run_jobs(backend, lanes::Keep::kSolutions, next_job, stop);

  std::vector<WalkResult> results;
  for (const Walk& walk : walks) results.push_back(walk.result());
  return results;
}

}  // namespace gridmill
