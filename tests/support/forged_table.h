// Tables with anything in them and valid checksums, which no generator would write.
#pragma once

#include <map>

#include "format/description.h"

namespace crossdot::test {

struct TableParts {
  explicit TableParts(format::ByteView table);

  // The stored byte that a probe of the position reads.
  uint8_t& byte_of(uint64_t position);
  // Turns a win of a dot game into a loss or back, and leaves the counts as they are.
  void flip(uint64_t position);

  format::Bytes assemble() const;

  format::Description description;
  std::map<uint64_t, format::Bytes> blocks;  // decoded, by key
  format::Counts counts;
};

// Recomputes, in place, every checksum that can be found, and the summary's table id and file size.
// The bytes may be anything.
void reseal(std::span<uint8_t> table);

}  // namespace crossdot::test
