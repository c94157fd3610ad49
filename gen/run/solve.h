// Carries out a plan: solves its shards, into a table's bytes or into memory.
#pragma once

#include "plan/plan.h"
#include "run/job.h"
#include "run/team.h"
#include "write/table_writer.h"

namespace crossdot {

// Solves the shards that the table still lacks. Every rank has a writer in the same state, over the
// same file. `checkpoint` is called whenever more shards are in it.
void solve_shards(TableWriter& writer, const Plan& plan, Team& team, Observer& observer,
                  const std::function<void()>& checkpoint);

// Writes a compact table of one shard. Returns the full table behind it, if the solver holds that.
TablePtr solve_compact(const Plan& plan, Output& output, Observer& observer);

// The whole table as bytes, with no file. A compact one must be planned as one shard.
format::Bytes generate_in_memory(const Plan& plan, Observer& observer);
format::Bytes generate_in_memory(const Plan& plan);

// An open table with no file, from a plan of one shard.
TablePtr solve_in_memory(const Plan& plan, Observer& observer);

// The memory that this takes beyond the plan's.
double bytes_to_hold(const Plan& plan);

}  // namespace crossdot
