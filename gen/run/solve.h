// Carries out a plan: solves its shards, into a table's bytes or into memory.
#pragma once

#include "plan/plan.h"
#include "run/job.h"
#include "solve/shard_solver.h"

namespace crossdot {

// Writes the shard's pages and its note, from `offset` on.
ShardReport solve_shard(const ShardJob& job, Output& output, uint64_t offset);

// Solves the shards that the table still lacks, straight into it. `checkpoint` is called after
// each.
void solve_shards(TableWriter& writer, const Plan& plan, Observer& observer,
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
