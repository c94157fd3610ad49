#include "game/position.h"

namespace crossdot {

Mask finished_line(std::span<const Mask> lines, uint64_t position) {
  for (const Mask line : lines) {
    if (contains(x_marks(position), line) || contains(o_marks(position), line)) return line;
  }
  return 0;
}

std::vector<Mask> legal_moves(const format::Description& game, uint64_t position) {
  std::vector<Mask> moves;
  if (game.family == Family::dots) {
    for (const Mask move : game.masks) {
      if (contains(position, move)) moves.push_back(move);
    }
  } else if (finished_line(game.masks, position) == 0) {
    const Mask empty = low_bits(game.cells()) & ~(x_marks(position) | o_marks(position));
    for_each_bit(empty, [&](int cell) { moves.push_back(bit(cell)); });
  }
  return moves;
}

crossdot_outcome final_outcome(const format::Description& game, uint64_t position) {
  if (game.family == Family::mnk && finished_line(game.masks, position) == 0) return CROSSDOT_DRAW;
  return game.normal_play != 0 ? CROSSDOT_LOSS : CROSSDOT_WIN;
}

Mask live_dots(std::span<const Mask> moves, Mask position) {
  Mask live = 0;
  for (const Mask move : moves) live |= contains(position, move) ? move : 0;
  return live;
}

}  // namespace crossdot
