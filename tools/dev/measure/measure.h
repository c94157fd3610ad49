// The measurements that tools/bench cannot take from outside a process.
#pragma once

#include <chrono>
#include <map>

#include "game/game.h"
#include "plan/settings.h"

namespace crossdot {

using Figures = std::map<std::string, double>;

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The fast solver alone, with nothing compressed or written.
Figures measure_solve(const Game& game, const Settings& settings);

// How fast all cores together read memory that is not in the cache.
Figures measure_bandwidth();

Figures measure_search(const Game& game, uint64_t effort, uint64_t bytes);

// Chains of dependent random probes in a dot table, and what they are compared with.
Figures measure_probes(const std::string& path, uint64_t plain_bytes);

// crossdot_evaluate on random positions of Crossing-dot: the median, and the longest user time.
Figures measure_evaluate(const Game& game, int dots, int tries);

// In a compact table: one solve, and the slowest list of all moves for each number of dots.
Figures measure_solves(const std::string& path);

}  // namespace crossdot
