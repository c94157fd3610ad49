// tbverify's own solver, for the positions that a compact table does not store.
#pragma once

#include "tbverify/position_set.h"

namespace crossdot::verify {

// A bit for each position takes 512 MiB at this size.
constexpr int kMaxSolvedCells = 32;

// The lost ones among the subsets of `dots`, whose i-th lowest cell is bit i of a position.
PositionSet solve_subsets(std::span<const Mask> moves, bool normal_play, Mask dots);

}  // namespace crossdot::verify
