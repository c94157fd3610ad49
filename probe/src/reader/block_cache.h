// A bounded cache of decoded blocks that readers share without locking or writing anything.
//
// It is set-associative, with slots of one size; a block larger than a slot is cached in pieces.
// Each slot is a sequence lock: its version is odd while it is being filled, and a reader that
// sees the version change treats the lookup as a miss.
#pragma once

#include <atomic>
#include <optional>

#include "format/description.h"

namespace crossdot::reader {

class BlockCache {
 public:
  BlockCache(size_t max_bytes, const format::Description& description,
             const format::Summary& summary);
  BlockCache(const BlockCache&) = delete;
  BlockCache& operator=(const BlockCache&) = delete;
  ~BlockCache();

  std::optional<uint8_t> find(uint64_t key, size_t byte) const;

  // Keeps the piece of `block` that holds `byte`, unless another thread is filling its slot.
  void insert(uint64_t key, size_t byte, format::ByteView block);

 private:
  struct Slot {
    std::atomic<uint64_t> version{0};
    std::atomic<uint64_t> tag{~uint64_t{0}};
  };
  using Word = std::atomic<uint64_t>;
  // Four slots fill one line of the processor's cache.
  static constexpr size_t kWays = 4;
  struct alignas(64) Set {
    Slot slots[kWays];
  };

  uint64_t tag_of(uint64_t key, size_t byte) const;
  size_t set_of(uint64_t tag) const;

  int slot_bits_;  // log2 of a slot's bytes
  std::vector<Set> sets_;
  // For each slot. They are allocated when it is first filled, and stay until the end.
  std::vector<std::atomic<Word*>> words_;
};

}  // namespace crossdot::reader
