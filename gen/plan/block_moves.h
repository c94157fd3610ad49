// A game's moves as the blocks see them: a part in the key, and a part inside the block.
//
// While it is solved, a block has its cells in an order of its own. The file keeps cells that moves
// tie together side by side, which compresses well; the solver wants few moves inside a vector.
#pragma once

#include "format/key_space.h"

namespace crossdot {

// All moves that take the same cells outside the block, and so lead into the same block.
struct OuterMove {
  Mask key_part;
  KeySpace::Images images;            // of key_part
  std::vector<uint32_t> inner_parts;  // an empty one comes first
};

// The sizes of the entries of a Schedule.
constexpr size_t kPullBytes = 4, kPassBytes = 20;

struct BlockMoves {
  BlockMoves(const format::Description& description, const KeySpace& keys);

  // A bound on the size of the solver's Schedule of these moves, for any width of vector.
  double schedule_bytes() const;

  int block_cells;
  Permutation order;                    // from a block cell's slot in the file to its bit here
  std::vector<uint32_t> inner;          // the moves that stay inside a block
  std::vector<OuterMove> outer;         // by ascending key_part
  std::vector<Permutation> symmetries;  // of the block cells
};

}  // namespace crossdot
