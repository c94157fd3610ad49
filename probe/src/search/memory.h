// What the search has learnt: a hash table that grows up to a bound, and then forgets.
#pragma once

#include <memory>

#include "game/mask.h"
#include "system/large_buffer.h"

namespace crossdot::search {

// Keys are stored whole, so one is never mistaken for another.
struct Key {
  Mask mask;     // not 0
  uint64_t tag;  // of Memory::kTagBits
};

class Memory {
 public:
  static constexpr int kDataBits = 26, kWorthBits = 4, kTagBits = 64 - kDataBits - kWorthBits;
  static constexpr int kMaxWorth = (1 << kWorthBits) - 1;

  explicit Memory(uint64_t max_bytes);

  // What it takes now, and at most while it next grows.
  uint64_t bytes() const { return lines_ * kLine * sizeof(Slot); }
  uint64_t bytes_soon() const { return bytes() * (steps_left_ > 0 ? 5 : 1); }

  // 0 if the key was never stored, or is forgotten.
  uint32_t get(Key key) const {
    const Slot* slot = home(key);
    for (const Slot* end = slot + kWindow; slot != end && slot->mask != 0; ++slot) {
      if (slot->has(key)) return slot->rest & low_bits(kDataBits);
    }
    return 0;
  }

  // Where there is no room, the entry of least worth nearby gives way.
  void put(Key key, uint32_t data, int worth);

  void prefetch([[maybe_unused]] Key key) const {
#ifdef __GNUC__
    __builtin_prefetch(home(key));
#endif
  }

 private:
  struct Slot {
    Mask mask;
    uint64_t rest;  // from the top: the tag, the worth and the data

    uint64_t tag() const { return rest >> (kDataBits + kWorthBits); }
    int worth() const { return rest >> kDataBits & kMaxWorth; }
    bool has(Key key) const { return mask == key.mask && tag() == key.tag; }
  };

  // A key lies in the cache line that it hashes to, or in the next.
  static constexpr int kLine = 4, kWindow = 2 * kLine;

  Slot* home(Key key) const {
    uint64_t hash = (key.mask + key.tag * 0xc2b2ae3d27d4eb4f) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9;
    return slots_ + ((hash >> 32) * lines_ >> 32) * kLine;
  }

  void resize(int steps_left);

  uint64_t max_lines_, lines_ = 0, used_ = 0;
  int steps_left_ = 0;  // of growth
  std::unique_ptr<LargeBuffer> buffer_;
  Slot* slots_ = nullptr;
};

}  // namespace crossdot::search
