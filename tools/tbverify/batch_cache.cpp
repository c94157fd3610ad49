#include "tbverify/batch_cache.h"

namespace crossdot::verify {

BatchCache::BatchCache(const Table& table, const StoredBlocks& stored, uint64_t max_bytes)
    : table_(table),
      stored_(stored),
      batch_bits_(batch_bits(table.description())),
      moves_{0},
      max_bytes_(max_bytes) {
  for (const Mask cells : table.game().masks)
    moves_.insert(stored.slots_of(cells) >> table.info().block_cells >> batch_bits_);
}

std::shared_ptr<const Batch> BatchCache::get(uint64_t number, uint64_t reader) {
  std::unique_lock lock(mutex_);
  if (!entries_.contains(number)) entries_.emplace(number, make_room(reader));
  const std::shared_ptr<Entry> entry = entries_.at(number);
  lock.unlock();
  const std::lock_guard decoding(entry->decoding);
  if (!entry->is_decoded) {
    entry->batch.decode(table_, stored_, number);
    entry->is_decoded = true;
    lock.lock();
    bytes_ += entry->batch.bytes();
    by_next_reader_.emplace(reader, number);
  }
  return {entry, &entry->batch};
}

// The first stored batch, from `from` on, that has a move into this one or into an image of it.
uint64_t BatchCache::next_reader(uint64_t number, uint64_t from) const {
  uint64_t first = UINT64_MAX;
  for (size_t symmetry = 0; symmetry < stored_.symmetries().size(); ++symmetry) {
    const uint64_t image = stored_.image(symmetry, number << batch_bits_) >> batch_bits_;
    for (const uint64_t move : moves_) {
      const uint64_t reader = image | move;
      if ((image & move) == 0 && reader >= from && reader < first &&
          stored_.weight(reader << batch_bits_) != 0)
        first = reader;
    }
  }
  return first;
}

// Returns an entry to fill. Fresh memory is slow, so it is a dropped one if no thread has that.
std::shared_ptr<BatchCache::Entry> BatchCache::make_room(uint64_t reader) {
  std::shared_ptr<Entry> dropped;
  while (bytes_ > max_bytes_) {
    while (by_next_reader_.begin()->first < reader) {
      const uint64_t number = by_next_reader_.extract(by_next_reader_.begin()).value().second;
      by_next_reader_.emplace(next_reader(number, reader), number);
    }
    const uint64_t last = by_next_reader_.extract(std::prev(by_next_reader_.end())).value().second;
    dropped = std::move(entries_.extract(last).mapped());
    bytes_ -= dropped->batch.bytes();
  }
  if (dropped.use_count() != 1) return std::make_shared<Entry>();
  dropped->is_decoded = false;
  return dropped;
}

}  // namespace crossdot::verify
