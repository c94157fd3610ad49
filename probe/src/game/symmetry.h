// The rotations and reflections of a lattice, and those that a game keeps.
#pragma once

#include "game/board.h"

namespace crossdot {

// A rotation or reflection about the origin, given by where a step along each axis goes.
struct Transform {
  Cell across, down;

  Cell operator()(Cell cell) const {
    return {cell.column * across.column + cell.row * down.column,
            cell.column * across.row + cell.row * down.row};
  }
  std::vector<Cell> operator()(std::vector<Cell> cells) const {
    for (Cell& cell : cells) cell = (*this)(cell);
    return cells;
  }
};

// 8 on the square lattice and 12 on the triangular one, the identity first.
std::vector<Transform> lattice_transforms(Lattice lattice);

// The distinct permutations by which those map the cells onto the cells and the masks, which must
// be sorted, onto the masks. The identity comes first.
std::vector<Permutation> find_symmetries(const Board& board, const std::vector<Mask>& masks);

// Whether no symmetry takes a position, of either family, to a smaller number.
bool is_smallest_image(const std::vector<Permutation>& symmetries, Family family,
                       uint64_t position);

}  // namespace crossdot
