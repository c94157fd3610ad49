#include "plan/block_moves.h"

#include <algorithm>
#include <cmath>

#include "plan/block_memory.h"
#include "spot/working_order.h"

namespace crossdot {

BlockMoves::BlockMoves(const format::Description& description, const KeySpace& keys)
    : block_cells(description.block_cells) {
  std::vector<Mask> moves = description.game.masks;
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

double BlockMoves::schedule_bytes() const {
  const auto words = static_cast<double>(block_words(block_cells));
  double pull_count = 0, pass_count = 0;
  for (const uint32_t move : inner) {
    pull_count += std::ldexp(words, -std::popcount(move >> kWordBits));
  }
  for (const OuterMove& move : outer) pass_count += static_cast<double>(move.inner_parts.size());
  // Vectors that grow have up to twice the room that they use.
  return 2 * pull_count * kPullBytes +
         pass_count * static_cast<double>(symmetries.size()) * (2 * kPassBytes + 48) +
         static_cast<double>(outer.size()) * 2 * sizeof(OuterMove);
}

}  // namespace crossdot
