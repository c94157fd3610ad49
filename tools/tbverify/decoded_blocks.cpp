#include "tbverify/decoded_blocks.h"

#include "game/notation.h"

namespace crossdot::verify {
namespace {

Block decode_outcomes(const Table& table, Mask key) {
  const int cells = table.info().block_cells;
  Block block(1);
  PositionSet& lost = block[0] = no_positions(cells);
  static_assert(std::endian::native == std::endian::little, "a block's bytes are its words");
  table.read_block(key, {reinterpret_cast<uint8_t*>(lost.data()), 8 * lost.size()});
  if (lost[0] > low_bits(1 << cells))
    fail(table, "block " + hex_name(key) + " has bits set that stand for no position");
  return block;
}

Block decode_numbers(const Table& table, Mask key) {
  const format::Description& d = table.description();
  format::Bytes bytes(d.block_bytes(key));
  table.read_block(key, bytes);
  std::array<PositionSet, 256> by_byte;
  for (size_t i = 0; i < bytes.size(); ++i) {
    PositionSet& set = by_byte[bytes[i]];
    if (set.empty()) set = no_positions(d.block_cells);
    set[i / 64] |= bit(static_cast<int>(i % 64));
  }
  Block block(d.cells() + 1);
  for (int byte = 0; byte < 256; ++byte) {
    if (by_byte[byte].empty()) continue;
    const Value value = format::value_in(d.value, byte, 0);
    const int number = std::max(value.distance, value.grundy);
    if (number > d.cells() || value != numbered_value(d.value, d.normal_play != 0, number)) {
      fail(table, "wrong value: block " + hex_name(key) + " has the byte " + hex_name(byte) +
                      ", which no position of this game can have");
    }
    block[number] = std::move(by_byte[byte]);
  }
  return block;
}

uint64_t bytes_of(const Block& block) {
  constexpr uint64_t kBookkeeping = 160;
  uint64_t bytes = kBookkeeping;
  for (const PositionSet& set : block) bytes += sizeof(PositionSet) + 8 * set.size();
  return bytes;
}

}  // namespace

Block decode_block(const Table& table, Mask key) {
  return table.description().value == ValueKind::outcome ? decode_outcomes(table, key)
                                                         : decode_numbers(table, key);
}

std::shared_ptr<const Block> DecodedBlocks::get(Mask key) {
  Shelf& shelf = shelves_[key % kShelves];
  std::unique_lock lock(shelf.mutex);
  if (const auto found = shelf.blocks.find(key); found != shelf.blocks.end()) return found->second;
  lock.unlock();
  auto block = std::make_shared<const Block>(decode_block(table_, key));
  lock.lock();
  if (shelf.blocks.emplace(key, block).second) {
    shelf.oldest_first.push_back(key);
    shelf.bytes += bytes_of(*block);
  }
  for (; shelf.bytes > shelf_bytes_; shelf.oldest_first.pop_front()) {
    shelf.bytes -= bytes_of(*shelf.blocks.extract(shelf.oldest_first.front()).mapped());
  }
  return block;
}

}  // namespace crossdot::verify
