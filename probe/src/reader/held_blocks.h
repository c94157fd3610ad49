// The blocks of a table that has no file, in the memory of the solver that made them.
#pragma once

#include <span>

#include "reader/locator.h"

namespace crossdot::reader {

// Any number of threads may read them.
class HeldBlocks {
 public:
  virtual ~HeldBlocks() = default;

  // The decoded block's byte for this value. Its bits for other values may be wrong.
  virtual uint8_t byte(Location at) const = 0;

  // A whole stored block, decoded.
  virtual void read(uint64_t key, std::span<uint8_t> block) const = 0;
};

}  // namespace crossdot::reader
