// Zeroed memory for whole tables: taken from the system as it is touched, in huge pages if it can.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crossdot {

class LargeBuffer {
 public:
  // Throws std::bad_alloc. The memory is aligned to a page.
  explicit LargeBuffer(uint64_t size);
  LargeBuffer(const LargeBuffer&) = delete;
  LargeBuffer& operator=(const LargeBuffer&) = delete;
  ~LargeBuffer();

  uint8_t* data() const { return data_; }

 private:
  uint8_t* data_;
  size_t size_;
};

}  // namespace crossdot
