// A game's moves as the blocks see them: a part in the key, and a part inside the block.
#pragma once

#include "solver/key_space.h"

namespace crossdot {

// All moves that take the same cells outside the block, and so lead into the same block.
struct OuterMove {
  Mask key_part;
  KeySpace::Images images;  // of key_part
  std::vector<uint32_t> inner_parts;
};

struct BlockMoves {
  BlockMoves(const format::Description& description, const KeySpace& keys);

  int block_cells;
  std::vector<uint32_t> inner;          // the moves that stay inside a block
  std::vector<OuterMove> outer;         // by ascending key_part
  std::vector<Permutation> symmetries;  // of the block cells
};

}  // namespace crossdot
