// Positions and boards from an app's texts: numbers, names, and pictures with a symbol for each
// cell. The tools read many more forms, in tools/drawing. What cannot be read is refused.
#pragma once

#include "game/drawing.h"
#include "game/game.h"

namespace crossdot {

// The one definition of a picture, of any size. tests/cases/pictures.json has its cases.
Drawing read_plain_picture(std::string_view text, Family family);

// A number or a picture. The error's status is CROSSDOT_BAD_POSITION or CROSSDOT_UNREACHABLE.
uint64_t read_plain_position(std::string_view text, const Game& game);

// A name, or a picture whose dots become the cells, in the picture's coordinates. A picture of one
// cell, which could be either, is on `lattice`.
Board read_plain_board(const std::string& text, Lattice lattice);

// A game's own moves. Pieces have blank lines between them, and a list has a move on each line.
// What cannot be read is refused, with its line.
std::shared_ptr<const OwnMoves> read_plain_moves(const std::string& text, bool are_pieces);

}  // namespace crossdot
