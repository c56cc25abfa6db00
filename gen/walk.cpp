#include "gen/walk.h"

#include <algorithm>
#include <deque>
#include <list>
#include <queue>
#include <tuple>
#include <unordered_set>

#include "gen/judge.h"
#include "gen/probe.h"
#include "solve/search/lanes/engine.h"

namespace gridmill {
namespace {

// The best of so many digs has about 22 givens.
constexpr std::size_t kStartingDigs = 64;
// Probes beyond these are likely to be wasted, so lanes go to a new walk while there is one.
constexpr int kUsefulProbes = 12;
// A minimal puzzle with fewer givens is reached by losing some, one with more by growing.
constexpr int kManyGivens = 28;

// A puzzle to go on from. Its probes are fixed when it is found.
struct Lead {
  int score = 0;
  std::uint64_t seed = 0;
  // None for the digs that a walk starts from.
  std::optional<Draft> draft;
  std::size_t probe_count = 0;

  // The probes that have been started, oldest first, except those already absorbed.
  std::list<Probe> probes;
  std::size_t started = 0;
  std::size_t absorbed = 0;
};

struct IsWorse {
  bool operator()(const Lead* left, const Lead* right) const {
    return std::tie(left->score, left->seed) > std::tie(right->score, right->seed);
  }
};
using Leads = std::priority_queue<Lead*, std::vector<Lead*>, IsWorse>;

// A best-first search that absorbs one probe at a time, so that it depends on nothing but its seed.
// Lanes only run ahead, on the probes that it will most likely want next.
class Walk {
 public:
  Walk(const Target& target, const DigRules& rules, std::uint64_t seed, const std::stop_token& stop)
      : target_(target), rules_(rules), judge_(target, rules.orbits, stop), random_(seed) {
    start_afresh();
  }

  const WalkResult& result() const { return result_; }
  bool is_finished() const { return finished_; }
  bool can_start_probe() const { return !finished_ && !to_start_.empty(); }
  int running_probes() const { return running_; }

  lanes::Job<> run_next_probe(lanes::Lane& lane) {
    Lead& lead = *to_start_.top();
    Probe& probe = lead.probes.emplace_back(plan_probe(lead, lead.started));
    if (++lead.started == lead.probe_count) to_start_.pop();
    ++running_;
    co_await run_probe(lane, rules_, probe);
    --running_;
    probe.done = true;
    absorb_due_probes();
    if (finished_ && running_ == 0) leads_.clear();
  }

 private:
  void add_lead(Lead lead) {
    Lead* added = &leads_.emplace_back(std::move(lead));
    to_start_.push(added);
    to_absorb_.push(added);
  }

  void start_afresh() { add_lead({.seed = random_.next(), .probe_count = kStartingDigs}); }

  std::vector<Orbit> given_orbits(const Draft& draft) const {
    std::vector<Orbit> orbits = rules_.orbits.all();
    std::erase_if(orbits, [&](const Orbit& orbit) { return !orbit.is_given_in(draft.puzzle); });
    return orbits;
  }

  Probe plan_probe(const Lead& lead, std::size_t index) const {
    const std::uint64_t seed = derive_seed(lead.seed, index);
    if (!lead.draft) return {Probe::Kind::kFresh, seed};
    // Each orbit in turn, from a random one on.
    const Orbit orbit = given_orbits(*lead.draft)[(lead.seed + index) % lead.probe_count];
    const bool must_grow =
        target_.recipe().minimal && count_givens(lead.draft->puzzle) < target_.givens();
    return {must_grow && index % 2 == 0 ? Probe::Kind::kGrow : Probe::Kind::kTrade, seed,
            *lead.draft, orbit};
  }

  void absorb_due_probes() {
    while (!finished_) {
      Lead& lead = *to_absorb_.top();
      if (lead.probes.empty() || !lead.probes.front().done) return;
      if (++lead.absorbed == lead.probe_count) to_absorb_.pop();
      absorb(lead.probes.front());
      lead.probes.pop_front();
      if (to_absorb_.empty()) start_afresh();
    }
  }

  void absorb(Probe& probe) {
    probe_work_ += probe.work;
    for (Draft& draft : probe.found) {
      if (!seen_.insert(key_of(draft.puzzle)).second) continue;
      const Grid as_found = draft.puzzle;
      const int score = judge_.score(draft, random_);
      if (score == Judge::kPerfect) {
        result_.draft = draft;
        if (probe.kind != Probe::Kind::kFresh || draft.puzzle != as_found)
          result_.method = method();
        break;
      }
      add_lead({score, random_.next(), draft, given_orbits(draft).size()});
    }
    result_.work = probe_work_ + judge_.work();
    if (result_.draft || result_.work >= walk_budget(target_)) finish();
  }

  Method method() const {
    const bool only_seeks_few_givens = target_.grading() == Grading::kNone && !rules_.seed_grid &&
                                       target_.givens().value_or(kCellCount) < kManyGivens;
    return only_seeks_few_givens ? Method::kWalk : Method::kSteer;
  }

  void finish() {
    finished_ = true;
    for (Lead& lead : leads_) {
      for (Probe& probe : lead.probes) probe.abandoned = true;
    }
    to_start_ = to_absorb_ = {};
    seen_ = {};
  }

  const Target& target_;
  const DigRules& rules_;
  Judge judge_;
  Random random_;
  std::deque<Lead> leads_;
  Leads to_start_;
  Leads to_absorb_;
  std::unordered_set<std::uint64_t> seen_;
  int running_ = 0;
  std::uint64_t probe_work_ = 0;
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
    std::erase_if(active, [](const Walk* walk) { return walk->is_finished(); });
    Walk* next = nullptr;
    for (Walk* walk : active) {
      if (walk->can_start_probe() &&
          (next == nullptr || walk->running_probes() < next->running_probes()))
        next = walk;
    }
    if (walks.size() < seeds.size() &&
        (next == nullptr || next->running_probes() >= kUsefulProbes)) {
      next = active.emplace_back(&walks.emplace_back(target, rules, seeds[walks.size()], stop));
    }
    return next != nullptr ? next->run_next_probe(lane) : lanes::Job<>();
  };
  lanes::run_jobs(backend, lanes::Keep::kSolutions, next_job, stop);

  std::vector<WalkResult> results;
  for (const Walk& walk : walks) results.push_back(walk.result());
  return results;
}

}  // namespace gridmill
