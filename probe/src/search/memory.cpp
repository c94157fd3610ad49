#include "search/memory.h"

#include <algorithm>
#include <span>
#include <utility>

namespace crossdot::search {
namespace {

// The first table is small, so that a small question costs next to nothing.
constexpr uint64_t kFirstLines = 256;

}  // namespace

// Each table is four times the last, and both exist while the entries move: hence four fifths.
Memory::Memory(uint64_t max_bytes)
    : max_lines_(std::clamp<uint64_t>(max_bytes / 5 * 4 / (kLine * sizeof(Slot)), 1, bit(32))) {
  int steps = 0;
  while (max_lines_ >> 2 * (steps + 1) >= kFirstLines) ++steps;
  resize(steps);
}

void Memory::resize(int steps_left) {
  const uint64_t lines = max_lines_ >> 2 * steps_left;
  const std::span<const Slot> old(slots_, lines_ == 0 ? 0 : (lines_ + 1) * kLine);
  const auto old_buffer =
      std::exchange(buffer_, std::make_unique<LargeBuffer>((lines + 1) * kLine * sizeof(Slot)));
  slots_ = reinterpret_cast<Slot*>(buffer_->data());
  lines_ = lines;
  steps_left_ = steps_left;
  used_ = 0;
  for (const Slot& slot : old) {
    if (slot.mask != 0) put({slot.mask, slot.tag()}, slot.rest & low_bits(kDataBits), slot.worth());
  }
}

void Memory::put(Key key, uint32_t data, int worth) {
  if (steps_left_ > 0 && used_ > lines_ * kLine / 5 * 3) resize(steps_left_ - 1);
  Slot* const first = home(key);
  Slot* chosen = first;
  for (Slot* slot = first; slot != first + kWindow; ++slot) {
    if (slot->mask == 0 || slot->has(key)) {
      used_ += slot->mask == 0 ? 1 : 0;
      worth = std::max(worth, slot->worth());
      chosen = slot;
      break;
    }
    if (slot->worth() < chosen->worth()) chosen = slot;
  }
  *chosen = {key.mask, (key.tag << kWorthBits | worth) << kDataBits | data};
}

}  // namespace crossdot::search
