// The moves of a position with their values, and the best of them.
#pragma once

#include "values/value_source.h"

namespace crossdot {

// A legal move, given the value of the position after it.
crossdot_move move_to(const Game& game, uint64_t position, Mask move, Value after);

inline Value value_of(const crossdot_move& move) {
  return {move.outcome, move.distance, move.grundy};
}

// Larger is better: by the outcome, and then the fastest win or the longest game. A move that is
// not known to win or to lose is as good as a draw.
constexpr std::pair<int, int> merit_of(Value move) {
  return {move == kUnknown ? CROSSDOT_DRAW : move.outcome,
          move.outcome == CROSSDOT_WIN ? -move.distance : move.distance};
}

// By that merit, and then by mask.
std::vector<crossdot_move> ranked_moves(const ValueSource& source, uint64_t position);

// The first of those. But with no distances to go by, a win that finishes the game comes before
// others, and in a lost position it is the best try. Nothing if the game is over.
std::optional<crossdot_move> best_move(const ValueSource& source, uint64_t position);

// The replies that a best try weighs, for as many of these successors as it may look at.
std::vector<std::vector<uint64_t>> replies_to_weigh(const Game& game, uint64_t position,
                                                    std::span<const uint64_t> successors);

// Of these losing moves, which ascend, the one that leaves the opponent the smallest share of
// winning replies, within the bounds of docs/library.md.
crossdot_move best_try(const ValueSource& source, uint64_t position,
                       std::span<const crossdot_move> moves);

}  // namespace crossdot
