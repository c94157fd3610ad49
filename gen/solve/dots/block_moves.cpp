#include "solve/dots/block_moves.h"

#include <algorithm>

#include "spot/working_order.h"

namespace crossdot {

BlockMoves::BlockMoves(const format::Description& description, const KeySpace& keys)
    : block_cells(description.block_cells) {
  std::vector<Mask> moves = description.masks;
  for (Mask& move : moves) move = permute(description.slots, move);
  order = working_order(moves, low_bits(block_cells));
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
