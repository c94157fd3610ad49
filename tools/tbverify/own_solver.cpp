#include "tbverify/own_solver.h"

namespace crossdot::verify {
namespace {

// The moves by their highest cell.
using Moves = std::vector<std::vector<Mask>>;

// Turns the positions that are won from outside a set into those that are lost. The ones without
// the highest cell do not depend on the others.
void solve(std::span<uint64_t> set, int cells, const Moves& moves) {
  if (set.size() > 1) {
    const std::span<uint64_t> without = set.first(set.size() / 2), with = set.last(set.size() / 2);
    solve(without, cells - 1, moves);
    for (const Mask move : moves[cells - 1]) add_predecessors(with, without, move ^ bit(cells - 1));
    return solve(with, cells - 1, moves);
  }
  // Each round puts right the positions with one more dot.
  uint64_t lost = ~set[0];
  for (uint64_t before = set[0]; lost != before;) {
    before = lost;
    uint64_t won = set[0];
    for (int cell = 0; cell < cells; ++cell) {
      for (const Mask move : moves[cell]) add_predecessors({&won, 1}, {&before, 1}, move);
    }
    lost = ~won;
  }
  set[0] = lost & low_bits(1 << cells);
}

}  // namespace

PositionSet solve_subsets(std::span<const Mask> moves, bool normal_play, Mask dots) {
  const int cells = std::popcount(dots);
  Moves legal(cells);
  PositionSet set = no_positions(cells);
  for (const Mask move : moves) {
    if (!contains(dots, move)) continue;
    Mask packed = 0;
    for_each_bit(move, [&](int cell) { packed |= bit(std::popcount(dots & low_bits(cell))); });
    legal[std::bit_width(packed) - 1].push_back(packed);
    if (!normal_play) set[packed / 64] |= bit(static_cast<int>(packed % 64));
  }
  if (!normal_play) {  // a position that holds no move is won
    for (int cell = 0; cell < cells; ++cell) add_predecessors(set, set, bit(cell));
    for (uint64_t& word : set) word = ~word;
  }
  solve(set, cells, legal);
  return set;
}

}  // namespace crossdot::verify
