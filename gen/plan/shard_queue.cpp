#include "plan/shard_queue.h"

#include <algorithm>

namespace crossdot {

std::vector<std::vector<Mask>> deal_shards(const ShardPlan& plan, int ranks) {
  const std::vector<double> work = shares_of_work(plan);
  std::vector<double> all(plan.shard_cells() + 1), before(all);
  for (const Mask shard : plan.shards()) all[std::popcount(shard)] += work[shard];
  std::vector<int> owners(work.size());
  for (Mask shard = 0; shard < work.size(); ++shard) {
    const int dots = std::popcount(shard);
    const double middle = (before[dots] + work[shard] / 2) / all[dots];
    owners[shard] = std::min(ranks - 1, static_cast<int>(middle * ranks));
    before[dots] += work[shard];
  }
  std::vector<std::vector<Mask>> hands(ranks);
  for (const Mask shard : plan.shards()) hands[owners[shard]].push_back(shard);
  return hands;
}

ShardQueue::ShardQueue(const ShardPlan& plan, int ranks)
    : plan_(plan), states_(bit(plan.shard_cells())), ready_(ranks), held_(ranks) {
  uint32_t rank = 0, place = 0;
  for (const std::vector<Mask>& hand : deal_shards(plan, ranks)) {
    for (const Mask shard : hand) states_[shard].rank = rank;
    ++rank;
  }
  for (const Mask shard : plan.shards()) {
    State& state = states_[shard];
    state.place = place++;
    for (const Mask successor : plan.successors(shard)) {
      ++state.successors;
      ++states_[successor].readers;
    }
    if (state.successors == 0) ready_[state.rank].insert(state.place);
  }
  ++states_.back().readers;
}

std::vector<std::pair<int, Mask>> ShardQueue::hand_out() {
  std::vector<std::pair<int, Mask>> handed;
  const auto give = [&](size_t rank, std::set<uint32_t>& places) {
    if (places.empty()) return;
    const Mask shard = plan_.shards()[places.extract(places.begin()).value()];
    states_[shard].rank = rank;
    states_[shard].is_held = true;
    ++held_[rank];
    handed.emplace_back(rank, shard);
  };
  const auto first = [](const std::set<uint32_t>& places) {
    return places.empty() ? UINT32_MAX : *places.begin();
  };
  const size_t ranks = held_.size();
  for (size_t rank = 0; rank < ranks; ++rank) {
    if (held_[rank] == 0) give(rank, ready_[rank]);
  }
  for (size_t rank = 0; rank < ranks; ++rank) {
    if (held_[rank] == 0) give(rank, *std::ranges::min_element(ready_, {}, first));
  }
  for (size_t rank = 0; rank < ranks; ++rank) {
    if (ranks > 1 && held_[rank] == 1 && ready_[rank].size() > 1) give(rank, ready_[rank]);
  }
  return handed;
}

std::vector<Mask> ShardQueue::finish(Mask shard) {
  State& own = states_[shard];
  own.is_finished = true;
  if (own.is_held) --held_[own.rank];
  ready_[own.rank].erase(own.place);
  for (const Mask reader : plan_.readers(shard)) {
    State& state = states_[reader];
    if (--state.successors == 0 && !state.is_finished) ready_[state.rank].insert(state.place);
  }
  std::vector<Mask> dead;
  for (const Mask successor : plan_.successors(shard)) {
    if (--states_[successor].readers == 0 && is_finished(successor)) dead.push_back(successor);
  }
  if (own.readers == 0) dead.push_back(shard);
  return dead;
}

PlayedOut play_out(const ShardPlan& plan, int ranks) {
  ShardQueue queue(plan, ranks);
  const std::vector<double> work = shares_of_work(plan);
  std::vector<double> free_at(ranks);
  std::set<std::pair<double, Mask>> running;  // by the time at which they end
  PlayedOut found;
  double now = 0, live = 0, finished = 0;
  for (;;) {
    for (const auto& [rank, shard] : queue.hand_out()) {
      free_at[rank] = std::max(free_at[rank], now) + work[shard];
      running.emplace(free_at[rank], shard);
      live += plan.share(shard);
    }
    if (running.empty()) break;
    const auto [end, shard] = running.extract(running.begin()).value();
    now = end;
    finished += plan.share(shard);
    found.peak_live = std::max(found.peak_live, live);
    found.peak_with_table = std::max(found.peak_with_table, live + finished);
    for (const Mask dead : queue.finish(shard)) live -= plan.share(dead);
  }
  found.efficiency = 1 / (ranks * now);
  return found;
}

}  // namespace crossdot
