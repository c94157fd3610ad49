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

// The fast solver alone, from plan to counts, with nothing compressed or written.
Figures measure_solve(const Game& game, const Settings& settings);

// A whole run, and the part of it after the last page: the directory and the final sync.
Figures measure_search(const Game& game, uint64_t effort, uint64_t bytes);
Figures measure_sync(const Game& game, const Settings& settings, const std::string& path);

// The speed-up that the order of blocks allows, by the number of threads. It is a model.
Figures measure_schedule(const Game& game, const Settings& settings);
Figures measure_ranks(const Game& game, const Settings& settings);

// How fast all cores together read memory that is not in the cache.
Figures measure_bandwidth();

// k in a row by memoised minimax over a flat array.
Figures measure_minimax(const Game& game);

// Chains of dependent random probes in a dot table, and what they are compared with.
Figures measure_probes(const std::string& path, uint64_t plain_bytes);

// In a compact table: one solve, and the slowest list of all moves for each number of dots.
Figures measure_solves(const std::string& path);

}  // namespace crossdot
