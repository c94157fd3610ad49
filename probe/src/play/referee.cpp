// What the referees of both families share.
#include "play/referee.h"

#include "game/notation.h"

namespace crossdot {
namespace {

void refuse_if_over(const ValueSource& source, uint64_t position) {
  if (source.legal_moves(position).empty())
    throw IllegalMove(CROSSDOT_REASON_GAME_OVER, "the game is over");
}

}  // namespace

Mask Referee::read_move(const std::string& text, uint64_t position) const {
  refuse_if_over(*source, position);
  return read_legal_move(text, position);
}

void Referee::check_move(Mask move, uint64_t position) const {
  refuse_if_over(*source, position);
  if (move == 0) throw IllegalMove(CROSSDOT_REASON_NOT_A_MOVE, "the move has no cell");
  if (!contains(board.full(), move))
    throw IllegalMove(CROSSDOT_REASON_OUTSIDE, hex_name(move) + " has bits outside the board");
  if (rules.family == Family::mnk && std::popcount(move) > 1) {
    throw IllegalMove(CROSSDOT_REASON_LENGTH, "a move marks 1 cell, and " + move_name(board, move) +
                                                  " has " + std::to_string(std::popcount(move)));
  }
  read_legal_move(move_name(board, move), position);
}

std::optional<crossdot_outcome> result_of(const ValueSource& source, uint64_t position) {
  if (!source.legal_moves(position).empty()) return std::nullopt;
  return final_outcome(source.description(), position);
}

}  // namespace crossdot
