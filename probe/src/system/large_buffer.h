// Zeroed memory for whole tables: taken from the system as it is touched, in huge pages if it can.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace crossdot {

// Throws std::bad_alloc. The size is not 0, and the memory is aligned to a page.
void* map_memory(uint64_t size);
void unmap_memory(void* memory, size_t size);

class LargeBuffer {
 public:
  explicit LargeBuffer(uint64_t size)
      : size_(size != 0 ? size : 1), data_(static_cast<uint8_t*>(map_memory(size_))) {}
  LargeBuffer(const LargeBuffer&) = delete;
  LargeBuffer& operator=(const LargeBuffer&) = delete;
  ~LargeBuffer() { unmap_memory(data_, size_); }

  uint8_t* data() const { return data_; }

 private:
  uint64_t size_;
  uint8_t* data_;
};

// For vectors whose memory counts against a bound. The heap keeps what each thread has freed for
// that thread, so large ones go back to the system at once.
template <class Item>
struct LargeAllocator {
  using value_type = Item;
  // Below this, asking the system takes longer than using the memory.
  static constexpr size_t kFewestMapped = (size_t{128} << 10) / sizeof(Item);

  LargeAllocator() = default;
  template <class Other>
  explicit LargeAllocator(LargeAllocator<Other> /*other*/) {}
  bool operator==(const LargeAllocator&) const = default;

  Item* allocate(size_t count) {
    if (count < kFewestMapped) return std::allocator<Item>().allocate(count);
    return static_cast<Item*>(map_memory(uint64_t{count} * sizeof(Item)));
  }
  void deallocate(Item* items, size_t count) {
    if (count < kFewestMapped) return std::allocator<Item>().deallocate(items, count);
    unmap_memory(items, count * sizeof(Item));
  }
};

}  // namespace crossdot
