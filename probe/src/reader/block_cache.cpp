#include "reader/block_cache.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace crossdot::reader {
namespace {

// 8 KiB holds a whole block of a dot table as tbgen writes it.
constexpr size_t kMaxSlotBytes = 8 << 10;
// A key has at most 48 bits, and a block fewer than 2^16 pieces.
constexpr int kPieceBits = 16;
// set_of() spreads a 32-bit hash over the sets.
constexpr uint64_t kMaxSets = uint64_t{1} << 31;

}  // namespace

BlockCache::BlockCache(size_t max_bytes, const format::Description& description,
                       const format::Summary& summary) {
  const size_t block = description.max_block_bytes();
  const size_t slot = std::clamp<size_t>(std::bit_ceil(block), sizeof(uint64_t), kMaxSlotBytes);
  slot_bits_ = std::countr_zero(slot);
  // With a few sets for each piece of the table, hardly any set overflows.
  const uint64_t enough = 4 * (summary.blocks + (block > slot ? summary.decoded_bytes / slot : 0));
  const size_t set_bytes = sizeof(Set) + kWays * (slot + sizeof(uint64_t*));
  sets_ = std::vector<Set>(std::min<uint64_t>({max_bytes / set_bytes, enough, kMaxSets}));
  words_ = std::vector<std::atomic<Word*>>(sets_.size() * kWays);
}

BlockCache::~BlockCache() {
  for (const Word* words : words_) delete[] words;
}

uint64_t BlockCache::tag_of(uint64_t key, size_t byte) const {
  return key << kPieceBits | byte >> slot_bits_;
}

size_t BlockCache::set_of(uint64_t tag) const {
  uint64_t hash = tag * 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio
  hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
  return (hash >> 32) * sets_.size() >> 32;
}

std::optional<uint8_t> BlockCache::find(uint64_t key, size_t byte) const {
  if (sets_.empty()) return std::nullopt;
  const uint64_t tag = tag_of(key, byte);
  const size_t set = set_of(tag);
  for (size_t way = 0; way < kWays; ++way) {
    const Slot& slot = sets_[set].slots[way];
    const uint64_t version = slot.version.load(std::memory_order_acquire);
    if (slot.tag.load(std::memory_order_acquire) != tag || version % 2 != 0) continue;
    const size_t within = byte & low_bits(slot_bits_);
    const Word* words = words_[set * kWays + way].load(std::memory_order_acquire);
    const uint64_t word = words[within / 8].load(std::memory_order_acquire);
    if (slot.version.load(std::memory_order_relaxed) != version) break;
    const size_t place = std::endian::native == std::endian::little ? within % 8 : 7 - within % 8;
    return static_cast<uint8_t>(word >> 8 * place);
  }
  return std::nullopt;
}

void BlockCache::insert(uint64_t key, size_t byte, format::ByteView block) {
  if (sets_.empty()) return;
  const uint64_t tag = tag_of(key, byte);
  const size_t set = set_of(tag);

  // The slot that was filled least often is next, which takes them in turn.
  size_t way = 0;
  uint64_t version = ~uint64_t{0};
  for (size_t candidate = 0; candidate < kWays; ++candidate) {
    const uint64_t seen = sets_[set].slots[candidate].version.load(std::memory_order_relaxed);
    if (seen < version) way = candidate, version = seen;
  }
  Slot& slot = sets_[set].slots[way];
  std::atomic<Word*>& words = words_[set * kWays + way];
  if (Word* none = nullptr; words == nullptr) {
    auto* fresh = new Word[bit(slot_bits_ - 3)];
    if (!words.compare_exchange_strong(none, fresh)) delete[] fresh;
  }
  if (version % 2 != 0 || !slot.version.compare_exchange_strong(version, version + 1)) return;

  format::ByteView piece = block.subspan(byte >> slot_bits_ << slot_bits_);
  piece = piece.first(std::min(piece.size(), size_t{1} << slot_bits_));
  Word* to = words;
  const auto copy_word = [&](size_t count) {
    uint64_t word = 0;
    std::memcpy(&word, piece.data(), count);
    (to++)->store(word, std::memory_order_release);
    piece = piece.subspan(count);
  };
  while (piece.size() >= 8) copy_word(8);
  if (!piece.empty()) copy_word(piece.size());
  slot.tag.store(tag, std::memory_order_release);
  slot.version.store(version + 2, std::memory_order_release);
}

}  // namespace crossdot::reader
