#include "game/heaps.h"

#include <algorithm>

#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

// How many rows a move can reach across.
int64_t reach_of(const Rules& rules) {
  if (!rules.own) return rules.directions == CROSSDOT_DIRECTION_H || rules.max_run == 1 ? 0 : 1;
  int reach = 0;
  for (const OwnMoves::Entry& piece : rules.own->entries) {
    const auto [left, right] = std::ranges::minmax(piece.cells, {}, &Cell::column);
    reach =
        std::max({reach, right.column - left.column, piece.cells.back().row - piece.cells[0].row});
  }
  return rules.own->are_pieces ? reach : 0;
}

}  // namespace

Drawing draw_heaps(std::span<const int> sizes, const Rules& rules) {
  // With gaps no distance is enough, so there no two heaps share a column or a diagonal.
  const int64_t reach = reach_of(rules);
  const bool stairs = rules.gaps && reach > 0;
  Drawing drawing;
  drawing.width = 1;
  int64_t row = 0, left = 0;
  for (const int size : sizes) {
    if (size < 0) throw bad_input("a heap cannot have " + std::to_string(size) + " dots");
    if (row >= kMaxSide || left + size > kMaxSide || std::ssize(drawing.dots) + size > kMaxSide)
      throw bad_input(
          "the heaps are too large: a drawing has at most 1,000,000 dots, rows and columns");
    for (int at = 0; at < size; ++at)
      drawing.dots.push_back({static_cast<int>(left + at), static_cast<int>(row)});
    drawing.width = std::max(drawing.width, static_cast<int>(left + size));
    drawing.height = static_cast<int>(row + 1);
    row += stairs ? 1 : reach + 1;
    left += stairs ? size + 1 : 0;
  }
  // A listed move names its cells, so the heaps cannot make way for it.
  for (size_t at = 0; rules.own && !rules.own->are_pieces && at < rules.own->entries.size(); ++at) {
    const std::vector<Cell>& cells = rules.own->entries[at].cells;
    const auto is_dot = [&](Cell cell) {
      return std::binary_search(drawing.dots.begin(), drawing.dots.end(), cell);
    };
    if (cells[0].row != cells.back().row && std::ranges::all_of(cells, is_dot))
      throw bad_input("heaps are apart, but the listed move " + move_name(cells) +
                      " would join two: draw the position instead");
  }
  return drawing;
}

}  // namespace crossdot
