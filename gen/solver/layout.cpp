#include "solver/layout.h"

#include <algorithm>
#include <numeric>

#include "solver/dots/cell_order.h"

namespace crossdot {

Layout choose_layout(const Game& game, const Settings& settings) {
  if (game.rules.family == Family::dots) return choose_cell_order(game, settings);
  Layout layout;
  layout.slots.resize(game.board.size());
  std::iota(layout.slots.begin(), layout.slots.end(), 0);
  layout.page_cells =
      std::min(game.board.size(), settings.page_cells.value_or(format::kMaxPageCells));
  layout.shard_cell_choices = {0};
  return layout;
}

format::Description describe(const Game& game, const Layout& layout) {
  format::Description d;
  d.family = static_cast<int>(game.rules.family);
  d.normal_play = game.rules.normal ? 1 : 0;
  d.block_cells = layout.block_cells;
  d.page_cells = layout.page_cells;
  d.lattice = static_cast<int>(game.board.lattice);
  d.directions = game.rules.directions;
  d.min_run = game.rules.min_run;
  d.max_run = game.rules.max_run;
  d.gaps = game.rules.gaps ? 1 : 0;
  d.k = game.rules.k;
  for (const Cell cell : game.board.cells) d.places.push_back({cell.column, cell.row});
  d.slots = layout.slots;
  for (const Permutation& symmetry : game.symmetries) format::append(d.symmetries, symmetry);
  d.masks = game.masks;
  d.game = game.rules.game;
  d.board = game.board.name;
  d.generator = std::string("Crossdot ") + crossdot_version();
  return d;
}

std::vector<Permutation> slot_symmetries(const format::Description& d) {
  std::vector<Permutation> symmetries(d.symmetry_count(), Permutation(d.cells()));
  const uint8_t* image = d.symmetries.data();
  for (Permutation& symmetry : symmetries) {
    for (const uint8_t slot : d.slots) symmetry[slot] = d.slots[*image++];
  }
  return symmetries;
}

}  // namespace crossdot
