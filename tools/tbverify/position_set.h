// A set of the positions of one block of a dot table, in plain 64-bit words.
#pragma once

#include <span>
#include <vector>

#include "game/mask.h"

namespace crossdot::verify {

// Bit i of word w stands for the position whose block cells are 64 w + i. A block of fewer than 64
// positions has one word, and its spare bits are 0.
using PositionSet = std::vector<uint64_t>;
using Words = std::span<const uint64_t>;  // of a set that lies elsewhere

PositionSet no_positions(int block_cells);
PositionSet all_positions(int block_cells);

// Adds to `before` each position that holds `move` and is in `after` without it.
void add_predecessors(std::span<uint64_t> before, Words after, Mask move);

// Adds all positions of these sets. Memory is fastest when several are read side by side.
void add_all(std::span<uint64_t> to, std::span<const Words> sets);

inline bool has_position(Words set, Mask position) {
  return (set[position / 64] >> position % 64 & 1) != 0;
}

// Replaces the set by the positions whose image under `symmetry` is in it.
void take_preimage(PositionSet& set, std::span<const uint8_t> symmetry);

// How many of the set's positions have 0, 1, ... dots on the block cells.
std::vector<uint64_t> count_by_dots(Words set, int block_cells);

}  // namespace crossdot::verify
