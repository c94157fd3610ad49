// A position as someone drew it: of any size, and not yet tied to a board.
#pragma once

#include "game/rules.h"

namespace crossdot {

// The most columns or rows that a drawing has.
inline constexpr int kMaxSide = 1'000'000;

// Its lists of cells are in reading order.
struct Drawing {
  int width = 0, height = 0;
  Lattice lattice = Lattice::square;  // on a triangular one, row r has columns 0 to r
  std::vector<Cell> dots;             // dot games
  std::vector<Cell> xs, os;           // m,n,k games
  std::vector<Cell> holes;            // places that are not cells of the board

  bool operator==(const Drawing&) const = default;
};

// The cells of a mask, in reading order.
std::vector<Cell> cells_of(const Board& board, Mask mask);

Drawing drawing_of(const Board& board, Family family, uint64_t position);

// The same within `drawn`, a drawing whose size and holes it keeps.
Drawing redrawn(Drawing drawn, const Board& board, Family family, uint64_t position);

// The position that has the drawing's dots or marks at the same coordinates. Throws if
// one is not on a cell of the board, the lattices differ, or an m,n,k drawing has another size.
uint64_t position_on(const Board& board, Family family, const Drawing& drawing);

// The board whose cells are the dots, with empty margins cropped. The drawing must have a dot.
Board shape_of(const Drawing& drawing, std::string name);

}  // namespace crossdot
