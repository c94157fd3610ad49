// Guesses a run's time and a table's size, by solving a corner of the board on this machine.
#pragma once

#include "plan/plan.h"

namespace crossdot {

struct Estimate {
  double disk_bytes = 0, seconds = 0;
};

// The time with all shards, over the time in memory.
double sharding_cost(const Plan& plan);

Estimate estimate_run(const Game& game, const Plan& plan, int ranks);

}  // namespace crossdot
