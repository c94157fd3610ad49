// The *layers* of a block: the sets of positions that the solver keeps of it. See docs/solver.md.
#pragma once

#include <algorithm>

#include "solve/dots/schedule.h"

namespace crossdot {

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
