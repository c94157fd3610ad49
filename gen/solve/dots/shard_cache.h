// The shards that a run holds in memory. It keeps those that the next shards will need.
#pragma once

#include <list>
#include <map>
#include <optional>

#include "solve/dots/shard_blocks.h"

namespace crossdot {

class ShardCache {
 public:
  // There are `slots` places: at least two, if there are several shards. With `leave_one`, the last
  // of them is memory that the caller needs while the shard is solved.
  ShardCache(const TableWriter& writer, int slots, bool leave_one = false)
      : writer_(writer), slots_(slots), leave_one_(leave_one) {}

  // The place for the shard that is solved next, whose moves lead into `targets`. It stays until
  // the next call.
  const ShardBlocks& begin(const BlockMoves& moves, Mask shard, std::span<const Mask> targets);

  const ShardBlocks* find(Mask shard) const;  // null if it is not held
  bool has(Mask shard) const { return find(shard) != nullptr; }

  // How many other shards it can hold at a time: before the solve, and during it.
  size_t room_before() const { return slots_ - 1; }
  size_t room_during() const { return slots_ - (leave_one_ ? 2 : 1); }

  // The places of these shards, until the next call. Those that it did not have are to be loaded.
  struct Held {
    const ShardBlocks* blocks;
    bool is_loaded;
  };
  std::vector<Held> hold(std::span<const Mask> shards, bool during_solve);

  // Where a block of numbers keeps what it gathers before the solve. It is empty between shards.
  Word* rows(size_t block) const {
    return reinterpret_cast<Word*>(rows_->data() + block * row_bytes_);
  }
  void make_rows();

 private:
  size_t time_to_use(Mask shard, std::span<const Mask> kept) const;
  std::list<ShardBlocks>::iterator least_needed(std::span<const Mask> kept);
  const ShardBlocks& place(Mask shard, std::span<const Mask> kept, size_t most);

  const TableWriter& writer_;
  size_t slots_, row_bytes_ = 0;
  bool leave_one_;
  Mask current_ = 0;
  std::list<ShardBlocks> held_;
  std::optional<LargeBuffer> rows_;
  std::map<Mask, size_t> next_use_;  // in shards from the current one
};

}  // namespace crossdot
