// A game's own moves from an app's text: plain pictures of pieces, or a list of moves.
#pragma once

#include "game/rules.h"

namespace crossdot {

// Pieces have blank lines between them, and a list has a move on each line. What cannot be read
// is refused, with its line.
std::shared_ptr<const OwnMoves> read_plain_moves(const std::string& text, bool are_pieces);

}  // namespace crossdot
