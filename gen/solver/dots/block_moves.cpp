#include "solver/dots/block_moves.h"

#include <algorithm>

#include "solver/layout.h"

namespace crossdot {

BlockMoves::BlockMoves(const format::Description& description, const KeySpace& keys)
    : block_cells(description.block_cells), symmetries(slot_symmetries(description)) {
  for (Permutation& symmetry : symmetries) symmetry.resize(block_cells);

  std::vector<Mask> moves = description.masks;
  for (Mask& move : moves) move = permute(description.slots, move);
  std::sort(moves.begin(), moves.end());
  for (const Mask move : moves) {
    const Mask key_part = move >> block_cells;
    if (key_part != 0 && (outer.empty() || outer.back().key_part != key_part)) {
      outer.push_back({key_part, keys.images(key_part), {}});
    }
    (key_part == 0 ? inner : outer.back().inner_parts).push_back(move & low_bits(block_cells));
  }
}

}  // namespace crossdot
