// What a caller allows the engine.
#pragma once

#include "search/budget.h"
#include "spot/spot_solver.h"

namespace crossdot {

// They bound all that one call does. Work is counted in positions of the search, or what takes as
// long, and never read from a clock.
struct Limits {
  uint64_t memory, effort;
  // An effort that the caller did not choose gives way to solves that fit in the memory.
  bool is_effort_chosen = true;
  search::Budget::Progress progress{};
};

// An answer may take about a minute. In play a user waits, so a call takes about a second.
enum class Purpose { answer, play };

// With the purpose's defaults in place of zeros.
inline Limits limits_for(Purpose purpose, uint64_t memory = 0, uint64_t effort = 0) {
  const Limits usual = purpose == Purpose::play ? Limits{SpotSolver::kDefaultBytes, 6'000'000}
                                                : Limits{uint64_t{1} << 30, 300'000'000};
  return {memory != 0 ? memory : usual.memory, effort != 0 ? effort : usual.effort, effort != 0};
}

}  // namespace crossdot
