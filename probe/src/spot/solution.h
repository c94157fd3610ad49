// The values of all subsets of one position of a dot game, which are all that it depends on.
#pragma once

#include <span>

#include "game/mask.h"
#include "game/value.h"
#include "system/large_buffer.h"

namespace crossdot {

class Solution {
 public:
  // Solves. Moves that are not among the dots are left out.
  Solution(std::span<const Mask> moves, bool normal_play, Mask dots,
           ValueKind kind = ValueKind::outcome);

  // The most memory that one with so many dots takes: its planes, and two more to work in.
  static constexpr uint64_t bytes(int dots, ValueKind kind = ValueKind::outcome) {
    const int planes = kind == ValueKind::outcome ? 1 : std::bit_width(dots | 1U) + 2;
    return planes * (dots < 6 ? 8 : bit(dots - 3));
  }

  Mask dots() const { return dots_; }

  // The position must be a subset of the dots.
  Value value(Mask position) const;

 private:
  using Plane = std::vector<uint64_t, LargeAllocator<uint64_t>>;

  void solve_grundy(std::span<const Mask> moves, Plane stuck);
  void solve_distances(std::span<const Mask> moves, Plane stuck);
  void flip_number(unsigned number, size_t word, uint64_t positions);

  Mask dots_;
  ValueKind kind_;
  bool normal_play_;
  Permutation order_;          // from a cell to its bit of an index
  std::vector<Plane> planes_;  // for each bit of a position's number; for outcomes, the losses
};

}  // namespace crossdot
