#include "game/own_moves.h"

#include <algorithm>

#include "game/notation.h"
#include "game/symmetry.h"

namespace crossdot {

std::set<std::vector<Cell>> turns_of(const std::vector<Cell>& piece, Lattice lattice) {
  std::set<std::vector<Cell>> turns;
  if (std::any_of(piece.begin(), piece.end(),
                  [](Cell cell) { return std::max(cell.column, cell.row) > kMaxSide; }))
    return turns;
  for (const Transform& transform : lattice_transforms(lattice))
    turns.insert(at_origin(transform(piece)));
  return turns;
}

std::vector<Cell> at_origin(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  const Cell first = cells.empty() ? Cell{} : cells.front();
  for (Cell& cell : cells) cell = {cell.column - first.column, cell.row - first.row};
  return cells;
}

void for_each_placement(const Board& board, const OwnMoves& own, const OwnMoves::Entry& entry,
                        const std::function<void(std::span<const int>)>& visit) {
  const auto place = [&](const std::vector<Cell>& cells, Cell onto) {
    if (const std::vector<int> bits = board.lay(cells, {}, onto); !bits.empty()) visit(bits);
  };
  if (!own.are_pieces) return place(entry.cells, {});
  for (const std::vector<Cell>& turned : turns_of(entry.cells, board.lattice)) {
    for (const Cell anchor : board.cells) place(turned, anchor);
  }
}

void check_own_moves(const Board& board, const OwnMoves& own) {
  for (const OwnMoves::Entry& entry : own.entries) {
    bool fits = false;
    for_each_placement(board, own, entry, [&](std::span<const int>) { fits = true; });
    if (fits) continue;
    const std::string place = own.file + ", line " + std::to_string(entry.line) + ": ";
    if (own.are_pieces) throw bad_input(place + "this piece fits nowhere on board " + board.name);
    const Cell off = *std::find_if(entry.cells.begin(), entry.cells.end(),
                                   [&](Cell cell) { return board.bit_of(cell) < 0; });
    throw bad_input(place + cell_name(off) + " is not a cell of board " + board.name);
  }
}

}  // namespace crossdot
