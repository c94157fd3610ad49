// Grundy values and distances are found one number at a time, as sets of positions.
#include "spot/solution.h"

#include <algorithm>

#include "spot/position_bits.h"
#include "spot/working_order.h"

namespace crossdot {

Solution::Solution(std::span<const Mask> moves, bool normal_play, Mask dots, ValueKind kind)
    : dots_(dots), kind_(kind), normal_play_(normal_play) {
  std::vector<Mask> legal;
  for (const Mask move : moves) {
    if (contains(dots, move)) legal.push_back(move);
  }
  order_ = working_order(legal, dots);
  for (Mask& move : legal) move = permute(order_, move);
  std::sort(legal.begin(), legal.end());

  const int count = std::popcount(dots);
  Plane stuck(bytes(count, ValueKind::outcome) / 8);  // left empty in normal play
  if (!normal_play) mark_stuck(legal, count, stuck);
  if (kind == ValueKind::outcome) {
    settle(legal, planes_.emplace_back(std::move(stuck)));
    return;
  }
  planes_.resize(std::bit_width(count | 1U));
  for (Plane& plane : planes_) plane.resize(stuck.size());
  if (kind == ValueKind::grundy) {
    solve_grundy(legal, std::move(stuck));
  } else {
    solve_distances(legal, std::move(stuck));
  }
}

Value Solution::value(Mask position) const {
  const Mask index = permute(order_, position);
  int number = 0;
  for (size_t i = 0; i < planes_.size(); ++i)
    number |= (planes_[i][index / 64] >> index % 64 & 1) << i;
  return numbered_value(kind_, normal_play_, kind_ == ValueKind::outcome ? 1 - number : number);
}

// The spare positions of a single word may have numbers that no real one has.
void Solution::flip_number(unsigned number, size_t word, uint64_t positions) {
  for_each_bit(number & low_bits(std::ssize(planes_)),
               [&](int i) { planes_[i][word] ^= positions; });
}

void Solution::solve_grundy(std::span<const Mask> moves, Plane stuck) {
  Plane lower(stuck.size()), layer = std::move(stuck);
  for (uint64_t grundy = 0, open = 1; open != 0; ++grundy) {
    settle(moves, layer);
    open = 0;
    for (size_t word = 0; word < layer.size(); ++word) {
      flip_number(grundy, word, layer[word]);
      layer[word] = lower[word] |= layer[word];
      open |= ~lower[word];
    }
  }
}

// A position is in every other layer up to its distance, and then stays in or out. Those known to
// be won stay out, which takes care of the ones that are stuck in misere play.
void Solution::solve_distances(std::span<const Mask> moves, Plane stuck) {
  Plane next = std::move(stuck), last(next.size(), normal_play_ ? ~uint64_t{0} : 0);
  for (uint64_t distance = 0, open = 1; open != 0; ++distance) {
    add_predecessors(moves, last, next);
    const bool may_be_lost =
        numbered_value(kind_, normal_play_, static_cast<int>(distance)).outcome == CROSSDOT_WIN;
    open = 0;
    for (size_t word = 0; word < next.size(); ++word) {
      const uint64_t layer = ~next[word], changed = layer ^ last[word];
      flip_number(distance ^ (distance + 1), word, changed);
      open |= changed;
      next[word] = ~(may_be_lost ? layer : last[word]);
      last[word] = layer;
    }
  }
}

}  // namespace crossdot
