#include "solve/dots/shard_cache.h"

#include <algorithm>

namespace crossdot {

namespace {

// A shard that none of the next so many needs counts as never needed.
constexpr size_t kLookAhead = 128;

}  // namespace

ShardBlocks::ShardBlocks(const ShardPlan& plan)
    : plan_(plan),
      page_cells_(plan.description().page_cells),
      sizes_(plan.description()),
      places_(bit(plan.page_number_bits())),
      memory_(static_cast<uint64_t>(max_shard_planes(plan.keys(), plan.shard_cells(), sizes_)) *
              sizes_.plane_bytes()) {}

void ShardBlocks::assign(Mask shard) {
  pages_ = plan_.pages(shard);
  shard_ = shard;
  size_ = 0;
  for (const StoredPage& page : pages_) {
    places_[page.number & (places_.size() - 1)] = {page.blocks, size_,
                                                   page.blocks.count() == bit(page_cells_)};
    size_ += page.blocks.count();
  }
  numbers_.resize(size_);
  if (sizes_.planes(0) == 1) return;
  first_planes_.assign(1, 0);
  for (const StoredPage& page : pages_) {
    for (const Mask key : keys(page))
      first_planes_.push_back(first_planes_.back() + sizes_.planes(std::popcount(key)));
  }
}

const ShardBlocks& ShardCache::begin(Mask shard, std::span<const Mask> targets) {
  if (const auto place = std::ranges::find(order_, shard); place != order_.end())
    next_ = place - order_.begin() + 1;
  next_use_.clear();
  for (size_t i = 0; i < kLookAhead && next_ + i < order_.size(); ++i) {
    for (const Mask used : plan_.successors(order_[next_ + i])) next_use_.emplace(used, i + 1);
  }
  current_ = shard;
  return place(shard, targets);
}

std::vector<ShardCache::Held> ShardCache::hold(std::span<const Mask> shards) {
  std::vector<Held> places;
  for (const Mask shard : shards) {
    const ShardBlocks* blocks = find(shard);
    places.push_back({blocks != nullptr ? blocks : &place(shard, shards), blocks != nullptr});
  }
  return places;
}

void ShardCache::make_rows() {
  if (rows_) return;
  const BlockMemory memory(plan_.description());
  row_bytes_ = memory.rows(plan_.description().cells()) * memory.plane_bytes();
  const double blocks = max_shard_blocks(plan_.keys(), plan_.shard_cells());
  rows_.emplace(static_cast<uint64_t>(blocks) * row_bytes_);
}

const ShardBlocks* ShardCache::find(Mask shard) const {
  const auto found = std::ranges::find(held_, shard, &ShardBlocks::shard);
  return found != held_.end() ? &*found : nullptr;
}

size_t ShardCache::time_to_use(Mask shard, std::span<const Mask> kept) const {
  if (shard == current_ || std::ranges::count(kept, shard) != 0) return 0;
  const auto use = next_use_.find(shard);
  return use != next_use_.end() ? use->second : SIZE_MAX;
}

std::list<ShardBlocks>::iterator ShardCache::least_needed(std::span<const Mask> kept) {
  return std::ranges::max_element(
      held_, {}, [&](const ShardBlocks& blocks) { return time_to_use(blocks.shard(), kept); });
}

// Fresh memory is slow, since the system zeroes it. So that of a shard which is not needed again
// is used first.
const ShardBlocks& ShardCache::place(Mask shard, std::span<const Mask> kept) {
  auto blocks = least_needed(kept);
  const bool is_spent = blocks != held_.end() && time_to_use(blocks->shard(), kept) == SIZE_MAX;
  if (held_.size() < slots_ && !is_spent) blocks = held_.emplace(held_.end(), plan_);
  blocks->assign(shard);
  return *blocks;
}

}  // namespace crossdot
