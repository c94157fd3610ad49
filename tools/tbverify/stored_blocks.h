// Which blocks a table stores, and which of them stands in for any other. See docs/format.md.
#pragma once

#include <span>

#include "tbverify/verify.h"

namespace crossdot::verify {

// The solver's KeySpace answers the same questions. This is a second opinion on purpose.
// Masks here are in the file's order of slots, unless they are called cells.
class StoredBlocks {
 public:
  explicit StoredBlocks(const Table& table);

  int key_bits() const { return table_.info().cells - block_cells_; }
  const std::vector<Permutation>& symmetries() const { return symmetries_; }

  Mask slots_of(Mask cells) const { return permute(slots_, cells); }
  Mask cells_of(Mask slots) const { return permute(cells_, slots); }

  Mask image(size_t symmetry, Mask key) const;

  // How many keys the block stands for, or 0 if it is not stored.
  int weight(Mask key) const;

  // Those that are stored, of the keys that have `high` above so many bits.
  std::vector<Mask> keys(uint64_t high, int bits) const;

  // The stored block for a key, and a symmetry that leads there.
  struct StandIn {
    Mask key;
    size_t symmetry;
  };
  StandIn stand_in(Mask key) const;

 private:
  static constexpr size_t kKeyBytes = (format::kMaxPageNumberBits + format::kMaxPageCells) / 8;

  const Table& table_;
  int block_cells_;
  Permutation slots_, cells_;
  std::vector<Permutation> symmetries_;
  std::vector<Mask> images_;  // by symmetry, byte of a key and value of that byte
};

}  // namespace crossdot::verify
