// The shards that a run holds in memory. It keeps those that the next shards will need.
#pragma once

#include <list>
#include <map>
#include <optional>

#include "solve/dots/shard_blocks.h"

namespace crossdot {

class ShardCache {
 public:
  // There are `slots` places: at least two, if there are several shards. `order` has the shards
  // that are expected, of which any may be left out, and others may come in between.
  ShardCache(const TableWriter& writer, int slots, std::vector<Mask> order = {})
      : writer_(writer), slots_(slots), order_(std::move(order)) {}

  // The place for the shard that is solved next, whose moves lead into `targets`. It stays until
  // the next call.
  const ShardBlocks& begin(Mask shard, std::span<const Mask> targets);

  const ShardBlocks* find(Mask shard) const;  // null if it is not held
  bool has(Mask shard) const { return find(shard) != nullptr; }

  // How many other shards it can hold at a time.
  size_t room() const { return slots_ - 1; }

  // The places of these shards, until the next call. Those that it did not have are to be loaded.
  struct Held {
    const ShardBlocks* blocks;
    bool is_loaded;
  };
  std::vector<Held> hold(std::span<const Mask> shards);

  // Where a block of numbers keeps what it gathers before the solve. It is empty between shards.
  Word* rows(size_t block) const {
    return reinterpret_cast<Word*>(rows_->data() + block * row_bytes_);
  }
  void make_rows();

 private:
  size_t time_to_use(Mask shard, std::span<const Mask> kept) const;
  std::list<ShardBlocks>::iterator least_needed(std::span<const Mask> kept);
  const ShardBlocks& place(Mask shard, std::span<const Mask> kept);

  const TableWriter& writer_;
  size_t slots_, row_bytes_ = 0;
  std::vector<Mask> order_;
  size_t next_ = 0;  // in that order
  Mask current_ = 0;
  std::list<ShardBlocks> held_;
  std::optional<LargeBuffer> rows_;
  std::map<Mask, size_t> next_use_;  // in shards from the current one
};

}  // namespace crossdot
