// Sets of the positions of a small dot game, a bit for each, in portable 64-bit words.
//
// Their number of words is a power of two. Moves are ascending, and have only bits of an index.
#pragma once

#include <span>

#include "game/mask.h"

namespace crossdot {

// Sets the positions that hold no move, in words that are zero.
void mark_stuck(std::span<const Mask> moves, int dots, std::span<uint64_t> words);

// Turns the positions that count as won beforehand into those that are lost.
void settle(std::span<const Mask> moves, std::span<uint64_t> words);

// Adds to `before` the positions with a move into `after`. Dots above their indices are ignored.
void add_predecessors(std::span<const Mask> moves, std::span<const uint64_t> after,
                      std::span<uint64_t> before);

}  // namespace crossdot
