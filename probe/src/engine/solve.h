// A solve of all subsets of a position. Its cost is known beforehand.
#pragma once

#include "spot/solution.h"
#include "values/value_source.h"

namespace crossdot {

// A solve of so much work takes about 15 ms, so nothing is tried in its place.
constexpr uint64_t kSmallSolve = 100'000;

// The system takes this much work to hand out memory.
constexpr uint64_t work_for_memory(uint64_t bytes) { return bytes / 256; }

struct Solve {
  uint64_t work, bytes;
  std::function<SourcePtr(const Meter&)> run;
  bool stops_early = false;  // at the first winning move, so after about two thirds of its work
};

// By the library's own solver, if that fits in `memory`. What it gives knows at least what is
// wanted of the position.
std::optional<Solve> solve_on_the_spot(const GamePtr& game, Mask position, Wanted wanted,
                                       uint64_t memory);

}  // namespace crossdot
