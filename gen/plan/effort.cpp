#include "plan/effort.h"

namespace crossdot {

std::map<Mask, std::vector<uint32_t>> moves_by_target(const ShardPlan& plan,
                                                      const BlockMoves& moves, Mask shard) {
  std::map<Mask, std::vector<uint32_t>> targets{{shard, {}}};
  for (uint32_t index = 0; index < moves.outer.size(); ++index) {
    const Mask part = plan.shard_of(moves.outer[index].key_part);
    if (!contains(shard, part)) continue;
    targets[plan.stand_in(shard ^ part)].push_back(index);
  }
  return targets;
}

double shard_effort(const ShardPlan& plan, Mask shard) {
  return plan.share(shard) * block_effort(static_cast<double>(plan.successors(shard).size()));
}

double total_effort(const ShardPlan& plan) {
  double total = 0;
  for (const Mask shard : plan.shards()) total += shard_effort(plan, shard);
  return total;
}

std::vector<double> shares_of_work(const ShardPlan& plan) {
  const double total = total_effort(plan);
  std::vector<double> shares(bit(plan.shard_cells()));
  for (const Mask shard : plan.shards()) shares[shard] = shard_effort(plan, shard) / total;
  return shares;
}

}  // namespace crossdot
