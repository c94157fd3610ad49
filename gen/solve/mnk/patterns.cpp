#include "solve/mnk/patterns.h"

namespace crossdot {

// A pattern's index is the index of the first with its high half, plus the rank of its low half
// among those with as many bits.
Patterns::Patterns(int marks)
    : half_(marks / 2),
      all_(format::mnk_block_size(marks)),
      by_low_half_(bit(half_)),
      by_high_half_(bit(marks - half_)) {
  Mask pattern = low_bits(format::x_share(marks));
  for (uint32_t index = 0; index < all_.size(); ++index) {
    if (index != 0) pattern = next_combination(pattern);
    all_[index] = static_cast<uint32_t>(pattern);
    const Mask high = pattern >> half_;
    if (index == 0 || high != all_[index - 1] >> half_) by_high_half_[high] = index;
    by_low_half_[pattern & low_bits(half_)] = index - by_high_half_[high];
  }
}

}  // namespace crossdot
