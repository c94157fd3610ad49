// The order in which a table stores the cells.
//
// From the lowest slot up come the block cells, the page cells, and the cells that number the
// pages, of which the highest may name shards. In a dot game each tier is a set of whole orbits
// of the symmetries, so that a symmetry maps blocks to blocks, pages to pages and shards to shards.
#pragma once

#include <cmath>

#include "format/description.h"
#include "plan/settings.h"

namespace crossdot {

// The share of all sets of cells that contain these.
inline double chance(Mask cells) { return std::ldexp(1, -std::popcount(cells)); }

struct Layout {
  Permutation slots;  // from cell to slot
  int block_cells = 0, page_cells = 0;
  std::vector<int> shard_cell_choices;  // ascending from 0
};

// Depends on nothing but the game and the settings' numbers of block and page cells.
Layout choose_layout(const Game& game, const Settings& settings);

// That of a full table.
format::Description full_description(const Game& game, const Layout& layout);

// That of a compact table, from the full table's. Throws if that layout does not allow
// one.
format::Description compact_description(format::Description full, int solve_up_to);

}  // namespace crossdot
