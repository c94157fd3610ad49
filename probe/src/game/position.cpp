// What the rules alone say of a position. A program that only probes links no more of a game.
#include "game/game.h"

namespace crossdot {

Mask finished_line(std::span<const Mask> lines, uint64_t position) {
  for (const Mask line : lines) {
    if (contains(x_marks(position), line) || contains(o_marks(position), line)) return line;
  }
  return 0;
}

std::vector<Mask> Game::legal_moves(uint64_t position) const {
  std::vector<Mask> moves;
  if (rules.family == Family::dots) {
    for (const Mask move : masks) {
      if (contains(position, move)) moves.push_back(move);
    }
  } else if (finished_line(masks, position) == 0) {
    const Mask empty = board.full() & ~(x_marks(position) | o_marks(position));
    for_each_bit(empty, [&](int cell) { moves.push_back(bit(cell)); });
  }
  return moves;
}

std::vector<uint64_t> Game::successors(uint64_t position) const {
  std::vector<uint64_t> all = legal_moves(position);
  for (uint64_t& each : all) each = after(position, each);
  return all;
}

crossdot_outcome Game::final_outcome(uint64_t position) const {
  if (rules.family == Family::mnk && finished_line(masks, position) == 0) return CROSSDOT_DRAW;
  return rules.normal ? CROSSDOT_LOSS : CROSSDOT_WIN;
}

Mask live_dots(std::span<const Mask> moves, Mask position) {
  Mask live = 0;
  for (const Mask move : moves) live |= contains(position, move) ? move : 0;
  return live;
}

}  // namespace crossdot
