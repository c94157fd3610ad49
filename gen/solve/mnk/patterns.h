// The ways to share some marks between X and O, and fast maps between them.
//
// Both classes look up the two halves of a pattern apart, which keeps their tables in the cache.
#pragma once

#include <array>

#include "format/description.h"

namespace crossdot {

// All patterns of `marks` bits in which X has its share, ascending: the order of a block.
class Patterns {
 public:
  explicit Patterns(int marks);

  const std::vector<uint32_t>& all() const { return all_; }
  uint32_t index(uint32_t pattern) const {
    return by_low_half_[pattern & low_bits(half_)] + by_high_half_[pattern >> half_];
  }

 private:
  int half_;
  std::vector<uint32_t> all_, by_low_half_, by_high_half_;
};

// Moves bit i of a pattern to bit place(c), where c is the i-th marked cell.
class Scatter {
 public:
  template <class Place>
  Scatter(Mask marked, Place place) : half_(std::popcount(marked) / 2) {
    low_[0] = high_[0] = 0;
    int i = 0;
    for_each_bit(marked, [&](int cell) {
      auto& table = i < half_ ? low_ : high_;
      const size_t filled = size_t{1} << (i < half_ ? i : i - half_);
      const uint32_t added = uint32_t{1} << place(cell);
      for (size_t j = 0; j < filled; ++j) table[filled + j] = table[j] | added;
      ++i;
    });
  }

  uint32_t operator()(uint32_t pattern) const {
    return low_[pattern & ((uint32_t{1} << half_) - 1)] | high_[pattern >> half_];
  }

 private:
  using Table = std::array<uint32_t, size_t{1} << (kMaxMnkCells + 1) / 2>;

  int half_;
  Table low_, high_;  // filled only as far as there are marks
};

}  // namespace crossdot
