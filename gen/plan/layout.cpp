#include "plan/layout.h"

#include <algorithm>
#include <numeric>

#include "format/compact.h"
#include "plan/cell_order.h"

namespace crossdot {

// Few enough blocks for a page to be a small task, and enough to keep the directory small.
constexpr int kCompactPageCells = 4;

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

format::Description laid_out(const Game& game, const Layout& layout) {
  return {.game = game,
          .version = format::version_for(game.rules),
          .slots = layout.slots,
          .block_cells = layout.block_cells,
          .page_cells = layout.page_cells,
          .generator = format::generator_name()};
}

format::Description compact_description(format::Description full, int solve_up_to) {
  full.version = 2;
  full.solve_up_to = solve_up_to;
  full.block_cells += full.page_cells;
  full.page_cells = std::min(kCompactPageCells, full.key_bits());
  const Mask block = low_bits(full.block_cells);
  const auto keeps_block = [&](const Permutation& g) { return permute(g, block) == block; };
  if (full.block_cells > format::kMaxCompactBlockCells ||
      !std::ranges::all_of(full.slot_symmetries(), keeps_block)) {
    throw run_failure(
        "this table's cells are not in an order that tbgen writes, so it cannot be made "
        "compact: solve the board again, with --compact");
  }
  return full;
}

}  // namespace crossdot
