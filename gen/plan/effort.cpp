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

std::vector<double> shard_efforts(const format::Description& description, const ShardPlan& plan) {
  if (plan.shard_cells() == 0) return {1};
  const BlockMoves moves(description, plan.keys());
  std::vector<double> efforts;
  for (const Mask shard : plan.shards()) {
    const auto loads = static_cast<double>(moves_by_target(plan, moves, shard).size() - 1);
    efforts.push_back(plan.share(shard) * block_effort(loads));
  }
  return efforts;
}

}  // namespace crossdot
