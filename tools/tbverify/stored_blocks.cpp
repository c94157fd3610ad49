#include "tbverify/stored_blocks.h"

namespace crossdot::verify {

StoredBlocks::StoredBlocks(const Table& table)
    : table_(table),
      block_cells_(table.info().block_cells),
      slots_(table.description().slots),
      cells_(inverse(slots_)),
      symmetries_(table.description().slot_symmetries()) {
  for (const Permutation& symmetry : symmetries_) {
    for (Mask part = 0; part < 256 * kKeyBytes; ++part) {
      const Mask key = (part % 256 << part / 256 * 8) & low_bits(key_bits());
      images_.push_back(permute(symmetry, key << block_cells_) >> block_cells_);
    }
  }
}

Mask StoredBlocks::image(size_t symmetry, Mask key) const {
  Mask image = 0;
  for (size_t row = symmetry * kKeyBytes; key != 0; key >>= 8, ++row)
    image |= images_[256 * row + key % 256];
  return image;
}

int StoredBlocks::weight(Mask key) const {
  int fixing = 1;  // the identity
  for (size_t g = 1; g < symmetries_.size(); ++g) {
    const Mask other = image(g, key);
    if (other < key) return 0;
    if (other == key) ++fixing;
  }
  return static_cast<int>(symmetries_.size()) / fixing;
}

std::vector<Mask> StoredBlocks::keys(uint64_t high, int bits) const {
  std::vector<Mask> keys;
  for (Mask key = high << bits; key < (high + 1) << bits; ++key) {
    if (weight(key) != 0) keys.push_back(key);
  }
  return keys;
}

StoredBlocks::StandIn StoredBlocks::stand_in(Mask key) const {
  StandIn smallest{key, 0};
  for (size_t g = 1; g < symmetries_.size(); ++g) {
    const Mask other = image(g, key);
    if (other < smallest.key) smallest = {other, g};
  }
  return smallest;
}

}  // namespace crossdot::verify
