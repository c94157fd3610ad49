#include "game/drawing.h"

#include <algorithm>

#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

Mask mask_on(const Board& board, const std::vector<Cell>& cells) {
  Mask mask = 0;
  for (const Cell cell : cells) {
    const int index = board.bit_of(cell);
    if (index < 0) throw bad_input(cell_name(cell) + " is not a cell of board " + board.name);
    mask |= bit(index);
  }
  return mask;
}

}  // namespace

std::vector<Cell> cells_of(const Board& board, Mask mask) {
  return board_of_dots(board, mask & board.full()).cells;
}

Drawing redrawn(Drawing drawn, const Board& board, Family family, uint64_t position) {
  if (family == Family::mnk) {
    drawn.xs = cells_of(board, x_marks(position));
    drawn.os = cells_of(board, o_marks(position));
  } else {
    drawn.dots = cells_of(board, position);
  }
  return drawn;
}

Drawing drawing_of(const Board& board, Family family, uint64_t position) {
  const bool triangular = board.lattice == Lattice::triangular;
  Drawing drawing;
  drawing.lattice = board.lattice;
  drawing.height = triangular ? std::max(board.height(), board.width()) : board.height();
  drawing.width = triangular ? drawing.height : board.width();
  for (int row = 0; row < drawing.height; ++row) {
    for (int column = 0; column < (triangular ? row + 1 : drawing.width); ++column) {
      if (board.bit_of({column, row}) < 0) drawing.holes.push_back({column, row});
    }
  }
  return redrawn(std::move(drawing), board, family, position);
}

uint64_t position_on(const Board& board, Family family, const Drawing& drawing) {
  if (family == Family::mnk &&
      (drawing.width != board.width() || drawing.height != board.height())) {
    throw bad_input("the picture is " + std::to_string(drawing.width) + "x" +
                    std::to_string(drawing.height) + ", but the board is " + board.name);
  }
  // One cell is a rectangle and a triangle alike.
  if (drawing.lattice != board.lattice && (drawing.width > 1 || drawing.height > 1)) {
    throw bad_input(board.lattice == Lattice::triangular
                        ? "board " + board.name + " is a triangle: draw rows of 1, 2, 3, ... cells"
                        : "the picture is a triangle, but board " + board.name + " is not");
  }
  if (family == Family::dots) return mask_on(board, drawing.dots);
  return mnk_position(mask_on(board, drawing.xs), mask_on(board, drawing.os));
}

Board shape_of(const Drawing& drawing, std::string name) {
  Board board{std::move(name), drawing.lattice, drawing.dots};
  int left = drawing.width;
  for (const Cell cell : board.cells) left = std::min(left, cell.column);
  // A triangle is cropped to a triangle, so that no cell comes to lie right of its long side.
  int top = drawing.height;
  for (const Cell cell : board.cells) {
    top = std::min(top, cell.row - (board.lattice == Lattice::triangular ? cell.column - left : 0));
  }
  for (Cell& cell : board.cells) cell = {cell.column - left, cell.row - top};
  return board;
}

}  // namespace crossdot
