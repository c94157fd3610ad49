// What the rules alone say of a position, in each family.
#pragma once

#include "format/description.h"

namespace crossdot {

// The first of an m,n,k game's lines that either player holds, or 0.
Mask finished_line(std::span<const Mask> lines, uint64_t position);

// Ascending.
std::vector<Mask> legal_moves(const format::Description& game, uint64_t position);

// The outcome for the player whose turn it would be, in a position that has no move.
crossdot_outcome final_outcome(const format::Description& game, uint64_t position);

// The dots that one of these moves can take. No value depends on the others.
Mask live_dots(std::span<const Mask> moves, Mask position);

}  // namespace crossdot
