// What a position and a move are in each family.
#pragma once

#include "format/description.h"

namespace crossdot {

// An m,n,k position has X in its low half and O in its high half.
constexpr Mask x_marks(uint64_t position) { return position & 0xffffffff; }
constexpr Mask o_marks(uint64_t position) { return position >> 32; }
constexpr uint64_t mnk_position(Mask xs, Mask os) { return xs | os << 32; }
constexpr bool x_to_move(uint64_t position) { return std::popcount(position) % 2 == 0; }

constexpr uint64_t start_position(Family family, int cells) {
  return family == Family::mnk ? 0 : low_bits(cells);
}

// A move is the cells that it crosses out or marks.
constexpr uint64_t after_move(Family family, uint64_t position, Mask move) {
  return position ^ (family == Family::mnk && !x_to_move(position) ? mnk_position(0, move) : move);
}

// The first of an m,n,k game's lines that either player holds, or 0.
Mask finished_line(std::span<const Mask> lines, uint64_t position);

// Ascending.
std::vector<Mask> legal_moves(const format::Description& game, uint64_t position);

}  // namespace crossdot
