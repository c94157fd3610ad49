#include "tbverify/stored_blocks.h"

namespace crossdot::verify {

StoredBlocks::StoredBlocks(const Table& table)
    : table_(table),
      block_cells_(table.info().block_cells),
      slots_(table.info().slots, table.info().slots + table.info().cells),
      cells_(slots_.size()) {
  for (size_t cell = 0; cell < slots_.size(); ++cell) cells_[slots_[cell]] = cell;
  for (const Permutation& of_cells : table.game().symmetries) {
    Permutation& of_slots = symmetries_.emplace_back();
    for (const uint8_t cell : cells_) of_slots.push_back(slots_[of_cells[cell]]);
  }
}

Mask StoredBlocks::image(size_t symmetry, Mask key) const {
  return permute(symmetries_[symmetry], key << block_cells_) >> block_cells_;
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

StoredBlocks::StandIn StoredBlocks::stand_in(Mask key) const {
  StandIn smallest{key, 0};
  for (size_t g = 1; g < symmetries_.size(); ++g) {
    const Mask other = image(g, key);
    if (other < smallest.key) smallest = {other, g};
  }
  return smallest;
}

void StoredBlocks::read(Mask key, std::span<std::byte> room) const {
  size_t size = 0;
  table_.check(crossdot_read_block(table_.handle(), key, room.data(), room.size(), &size));
}

}  // namespace crossdot::verify
