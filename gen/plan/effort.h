// Which other shards a shard has to load, and the work that this makes.
#pragma once

#include <map>

#include "plan/block_moves.h"
#include "plan/shard_plan.h"

namespace crossdot {

// The outer moves of a shard, by the stored shard that they lead into, which may be itself.
std::map<Mask, std::vector<uint32_t>> moves_by_target(const ShardPlan& plan,
                                                      const BlockMoves& moves, Mask shard);

// The time to load a block of another shard and gather from it, over the time to solve a block.
constexpr double kLoadEffort = 0.2;

// The time for a block that also gathers from `loads` other shards, in the same unit.
constexpr double block_effort(double loads) { return 1 + kLoadEffort * loads; }

// The work for a shard, and for them all, in units of solving the whole table in memory.
double shard_effort(const ShardPlan& plan, Mask shard);
double total_effort(const ShardPlan& plan);

// By shard, its share of all the work.
std::vector<double> shares_of_work(const ShardPlan& plan);

}  // namespace crossdot
