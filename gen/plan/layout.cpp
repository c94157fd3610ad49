#include "plan/layout.h"

#include <algorithm>
#include <numeric>

#include "plan/cell_order.h"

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
  format::Description description = describe(game);
  description.block_cells = layout.block_cells;
  description.page_cells = layout.page_cells;
  description.slots = layout.slots;
  return description;
}

}  // namespace crossdot
