// A board: named cells on a lattice.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/position.h"
#include "system/error.h"

namespace crossdot {

enum class Lattice { square = CROSSDOT_LATTICE_SQUARE, triangular = CROSSDOT_LATTICE_TRIANGULAR };

struct Cell {
  int column = 0, row = 0;

  bool operator==(const Cell&) const = default;
  bool operator<(const Cell& other) const {  // reading order
    return row != other.row ? row < other.row : column < other.column;
  }
};

struct Board {
  std::string name;
  Lattice lattice = Lattice::square;
  std::vector<Cell> cells;  // in reading order; the index is the cell's bit

  int size() const { return static_cast<int>(cells.size()); }
  Mask full() const { return low_bits(size()); }
  int width() const;   // one more than the largest column
  int height() const;  // one more than the largest row

  // The bit of a cell, or -1 for a hole or a place outside.
  int bit_of(Cell cell) const;

  // The bits under some cells, once these are shifted so that `from` lies on `onto`. None unless
  // each lies on a cell.
  std::vector<int> lay(std::span<const Cell> some, Cell from = {}, Cell onto = {}) const;
};

// Bits that are all below 64.
Mask mask_of(std::span<const int> bits);

Board rectangle(int width, int height);
Board triangle(int rows);

// WxH, triN or nimbi; nothing for any other text. Refuses a size out of range.
std::optional<Board> find_board(const std::string& name);

// The dots as a board of their own, in the same coordinates.
Board board_of_dots(const Board& board, Mask dots);

}  // namespace crossdot
