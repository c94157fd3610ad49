// The shards of a table and the order of its pages, which together fix the order of the file.
//
// A shard is all the blocks that agree in the highest cells. A table that is solved in memory is
// one shard, with no such cells.
#pragma once

#include <set>

#include "format/key_space.h"
#include "plan/block_memory.h"

namespace crossdot {

struct StoredPage {
  uint64_t number;
  format::PageBitmap blocks;

  std::vector<Mask> keys(int page_cells) const;  // of its blocks, ascending
};

class ShardPlan {
 public:
  ShardPlan(const format::Description& description, int shard_cells);

  const format::Description& description() const { return description_; }
  const KeySpace& keys() const { return keys_; }
  int shard_cells() const { return shard_cells_; }
  Mask shard_of(Mask key) const { return key >> key_shift_; }
  Mask first_key(Mask shard) const { return shard << key_shift_; }
  Mask stand_in(Mask shard) const { return shard_of(keys_.canonical(first_key(shard)).key); }
  int page_number_bits() const { return page_number_bits_; }  // within a shard

  // The stored shards by popcount, so that each comes after its successors.
  const std::vector<Mask>& shards() const { return shards_; }

  // The other stored shards that the moves of a shard lead into, and those whose moves lead into
  // it. Both are ascending.
  std::vector<Mask> successors(Mask shard) const;
  std::vector<Mask> readers(Mask shard) const;

  // The stored pages of a shard, by the popcount of their numbers.
  std::vector<StoredPage> pages(Mask shard) const;

  // The share of all positions that a shard stands for.
  double share(Mask shard) const;

 private:
  format::Description description_;
  KeySpace keys_;
  int shard_cells_, key_shift_, page_number_bits_;
  std::vector<Mask> shards_;
  std::set<Mask> moves_;  // their parts in the shard cells, if they have any
};

// The most blocks that a shard has.
double max_shard_blocks(const KeySpace& keys, int shard_cells);

// The most planes that all the blocks of a shard have in memory.
double max_shard_planes(const KeySpace& keys, int shard_cells, const BlockMemory& memory);

// The time to load a block of another shard and gather from it, over the time to solve a block.
constexpr double kLoadEffort = 0.2;

// The time for a block that also gathers from `loads` other shards, in the same unit.
constexpr double block_effort(double loads) { return 1 + kLoadEffort * loads; }

// The work for all shards, in units of solving the whole table in memory.
double total_effort(const ShardPlan& plan);

// By shard, its share of all the work.
std::vector<double> shares_of_work(const ShardPlan& plan);

}  // namespace crossdot
