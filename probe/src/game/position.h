// What a position is in each family of games.
#pragma once

#include <span>

#include "game/mask.h"
#include "game/value.h"

namespace crossdot {

enum class Family { dots = CROSSDOT_FAMILY_DOTS, mnk = CROSSDOT_FAMILY_MNK };

constexpr ValueKind default_value(Family family) {
  return family == Family::mnk ? ValueKind::distance : ValueKind::outcome;
}

// An m,n,k position has X in its low half and O in its high half.
constexpr int kMaxMnkCells = 25;
constexpr Mask x_marks(uint64_t position) { return position & 0xffffffff; }
constexpr Mask o_marks(uint64_t position) { return position >> 32; }
constexpr uint64_t mnk_position(Mask xs, Mask os) { return xs | os << 32; }
constexpr bool x_to_move(uint64_t position) { return std::popcount(position) % 2 == 0; }

// The first of an m,n,k game's lines that either player holds, or 0.
Mask finished_line(std::span<const Mask> lines, uint64_t position);

// The dots that one of these moves can take. No value depends on the others.
Mask live_dots(std::span<const Mask> moves, Mask position);

}  // namespace crossdot
