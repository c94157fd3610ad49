// Solves shards into files of their own: for a team of ranks, or to drop those that are dead.
#pragma once

#include "plan/plan.h"
#include "run/job.h"
#include "run/team.h"
#include "write/shard_files.h"

namespace crossdot {

// Every rank calls it. `finished` are the shards that an earlier run left. Unless the plan drops
// shards, rank 0 appends them all to the table, in the plan's order.
void solve_into_files(const ShardFiles& files, TableWriter& table, std::span<const Mask> finished,
                      const Plan& plan, Team& team, Observer& observer);

}  // namespace crossdot
