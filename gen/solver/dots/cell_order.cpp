#include "solver/dots/cell_order.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace crossdot {
namespace {

constexpr int kMinPageNumberBits = 11;

std::vector<Mask> find_orbits(const Game& game) {
  std::vector<Mask> orbits;
  for (Mask rest = game.board.full(); rest != 0; rest &= ~orbits.back()) {
    Mask orbit = 0;
    for (const Permutation& symmetry : game.symmetries) orbit |= permute(symmetry, rest & -rest);
    orbits.push_back(orbit);
  }
  return orbits;
}

int load_of(const Game& game, Mask orbit) {
  return static_cast<int>(std::count_if(game.masks.begin(), game.masks.end(),
                                        [&](Mask move) { return (move & orbit & -orbit) != 0; }));
}

}  // namespace

Layout choose_cell_order(const Game& game, const Settings& settings) {
  std::vector<Mask> orbits = find_orbits(game);
  std::stable_sort(orbits.begin(), orbits.end(),
                   [&](Mask a, Mask b) { return load_of(game, a) < load_of(game, b); });
  Layout layout;
  layout.slots.resize(game.board.size());
  int next = 0;
  const auto take = [&](int most) {
    const int first = next;
    std::erase_if(orbits, [&](Mask orbit) {
      if (next - first + std::popcount(orbit) > most) return false;
      for_each_bit(orbit, [&](int cell) { layout.slots[cell] = next++; });
      return true;
    });
    return next - first;
  };
  layout.block_cells = take(settings.max_block_cells);
  layout.page_cells = take(settings.page_cells.value_or(
      std::clamp(game.board.size() - next - kMinPageNumberBits, 0, format::kMaxPageCells)));
  layout.shard_cell_choices = {0};
  for (auto orbit = orbits.rbegin(); orbit != orbits.rend(); ++orbit) {
    layout.shard_cell_choices.push_back(layout.shard_cell_choices.back() + std::popcount(*orbit));
  }
  take(format::kMaxCells);
  return layout;
}

}  // namespace crossdot
