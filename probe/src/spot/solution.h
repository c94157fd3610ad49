// The outcomes of all subsets of one position of a dot game, which are all that it depends on.
#pragma once

#include <span>

#include "format/mask.h"

namespace crossdot {

class Solution {
 public:
  // Solves. Moves that are not among the dots are left out.
  Solution(std::span<const Mask> moves, bool normal_play, Mask dots);

  // The memory that one with so many dots holds.
  static constexpr uint64_t bytes(int dots) { return dots < 6 ? 8 : bit(dots - 3); }

  Mask dots() const { return dots_; }

  // The position must be a subset of the dots.
  bool is_lost(Mask position) const {
    const Mask index = permute(order_, position);
    return (lost_[index / 64] >> index % 64 & 1) != 0;
  }

 private:
  Mask dots_;
  Permutation order_;  // from a cell to its bit of an index
  std::vector<uint64_t> lost_;
};

}  // namespace crossdot
