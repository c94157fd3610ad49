#include "solve/dots/block_moves.h"

#include <algorithm>
#include <cmath>

namespace crossdot {
namespace {

// A move inside a vector is lifted once in every round, and adds rounds. Any other is lifted once.
constexpr double kInVectorCost = 4;

// The cells that add the fewest lifts come first, and so lie inside a vector of any width.
Permutation working_order(const std::vector<Mask>& moves, int block_cells) {
  Permutation order(block_cells);
  Mask placed = 0;
  for (int next = 0; next < block_cells; ++next) {
    std::vector<double> cost(block_cells);
    for (const Mask move : moves) {
      const int others = std::popcount(move & ~placed) - 1;
      if (others < 0 || others > 3) continue;
      const double lifts = others == 0 ? kInVectorCost : 0.5 / static_cast<double>(bit(others));
      for_each_bit(move & low_bits(block_cells), [&](int cell) { cost[cell] += lifts; });
    }
    for_each_bit(placed, [&](int cell) { cost[cell] = HUGE_VAL; });
    const auto cheapest = std::min_element(cost.begin(), cost.end()) - cost.begin();
    order[cheapest] = next;
    placed |= bit(static_cast<int>(cheapest));
  }
  return order;
}

}  // namespace

BlockMoves::BlockMoves(const format::Description& description, const KeySpace& keys)
    : block_cells(description.block_cells) {
  std::vector<Mask> moves = description.masks;
  for (Mask& move : moves) move = permute(description.slots, move);
  order = working_order(moves, block_cells);
  for (const Permutation& symmetry : description.slot_symmetries()) {
    symmetries.emplace_back(block_cells);
    for (int slot = 0; slot < block_cells; ++slot)
      symmetries.back()[order[slot]] = order[symmetry[slot]];
  }

  std::sort(moves.begin(), moves.end());
  for (const Mask move : moves) {
    const Mask key_part = move >> block_cells;
    if (key_part != 0 && (outer.empty() || outer.back().key_part != key_part)) {
      outer.push_back({key_part, keys.images(key_part), {}});
    }
    (key_part == 0 ? inner : outer.back().inner_parts)
        .push_back(permute(order, move & low_bits(block_cells)));
  }
}

}  // namespace crossdot
