// Where the pieces or the listed moves of a game lie on a board.
#pragma once

#include <functional>
#include <set>
#include <span>

#include "game/rules.h"

namespace crossdot {

// The cells in reading order, shifted so that the first is at the origin.
std::vector<Cell> at_origin(std::vector<Cell> cells);

// Those that differ, each at the origin. None if the piece is larger than a drawing can be.
std::set<std::vector<Cell>> turns_of(const std::vector<Cell>& piece, Lattice lattice);

// Visits the bits of each move that the entry gives on the board, which may be of any size.
void for_each_placement(const Board& board, const OwnMoves& own, const OwnMoves::Entry& entry,
                        const std::function<void(std::span<const int>)>& visit);

// Throws, with file and line, for a listed move that leaves the board or a piece that
// fits nowhere.
void check_own_moves(const Board& board, const OwnMoves& own);

}  // namespace crossdot
