// The room that a block of a dot game takes while it is solved. See docs/solver.md.
#pragma once

#include <algorithm>

#include "format/description.h"

namespace crossdot {

using Word = uint32_t;
constexpr int kWordBits = 5;
constexpr int kMaxVectorBits = 9;  // 512 positions

// A set of a block's positions is at least one of the widest vectors. The spare positions are never
// lost.
constexpr size_t block_words(int block_cells) {
  return size_t{1} << (std::max(block_cells, kMaxVectorBits) - kWordBits);
}

// No game has more moves than this, and no distance or Grundy value is larger.
inline int largest_number(const format::Description& description) {
  int shortest = description.cells();
  for (const Mask move : description.masks) shortest = std::min(shortest, std::popcount(move));
  return description.cells() / shortest;
}

// For outcomes, the one layer is the lost positions.
inline int layer_count(const format::Description& description) {
  return description.value == ValueKind::outcome ? 1 : largest_number(description) + 1;
}

// A block in memory is its layers, one after another.
inline size_t words_in_memory(const format::Description& description) {
  return layer_count(description) * block_words(description.block_cells);
}

}  // namespace crossdot
