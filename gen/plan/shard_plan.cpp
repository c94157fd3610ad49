#include "plan/shard_plan.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace crossdot {

std::vector<Mask> StoredPage::keys(int page_cells) const {
  std::vector<Mask> found;
  blocks.for_each([&](unsigned low) { found.push_back(number << page_cells | low); });
  return found;
}

ShardPlan::ShardPlan(const format::Description& description, int shard_cells)
    : description_(description),
      keys_(description_),
      shard_cells_(shard_cells),
      key_shift_(description.key_bits() - shard_cells),
      page_number_bits_(key_shift_ - description.page_cells) {
  std::vector<std::tuple<int, int, Mask>> order;
  for (Mask shard = 0; shard < bit(shard_cells); ++shard) {
    if (keys_.canonical(first_key(shard)).symmetry != 0) continue;
    order.emplace_back(std::popcount(shard), -keys_.weight(first_key(shard)), shard);
  }
  std::sort(order.begin(), order.end());
  for (const auto& entry : order) shards_.push_back(std::get<Mask>(entry));
  if (shard_cells == 0) return;
  for (const Mask move : description.game.masks)
    moves_.insert(shard_of(permute(description.slots, move) >> description.block_cells));
  moves_.erase(0);
}

std::vector<Mask> ShardPlan::successors(Mask shard) const {
  std::set<Mask> found;
  for (const Mask move : moves_) {
    if (contains(shard, move)) found.insert(stand_in(shard ^ move));
  }
  return {found.begin(), found.end()};
}

std::vector<Mask> ShardPlan::readers(Mask shard) const {
  std::set<Mask> found;
  for (const Mask key : keys_.images(first_key(shard))) {
    for (const Mask move : moves_) {
      const Mask reader = shard_of(key) | move;
      if ((shard_of(key) & move) == 0 && stand_in(reader) == reader &&
          stand_in(reader ^ move) == shard)
        found.insert(reader);
    }
  }
  return {found.begin(), found.end()};
}

std::vector<StoredPage> ShardPlan::pages(Mask shard) const {
  std::vector<StoredPage> pages;
  for (uint64_t i = 0; i < bit(page_number_bits_); ++i) {
    const uint64_t number = shard << page_number_bits_ | i;
    const format::PageBitmap blocks = keys_.stored_blocks(number);
    if (blocks.count() != 0) pages.push_back({number, blocks});
  }
  std::stable_sort(pages.begin(), pages.end(), [](const StoredPage& a, const StoredPage& b) {
    return std::popcount(a.number) < std::popcount(b.number);
  });
  return pages;
}

double ShardPlan::share(Mask shard) const {
  return std::ldexp(keys_.weight(first_key(shard)), -shard_cells_);
}

double max_shard_blocks(const KeySpace& keys, int shard_cells) {
  const std::vector<double> stored = keys.stored_by_popcount();
  const double all = std::ceil(std::accumulate(stored.begin(), stored.end(), 0.0));
  return std::min(all, std::ldexp(1, static_cast<int>(stored.size()) - 1 - shard_cells));
}

double max_shard_planes(const KeySpace& keys, int shard_cells, const BlockMemory& memory) {
  const std::vector<double> stored = keys.stored_by_popcount();
  const int free_cells = static_cast<int>(stored.size()) - 1 - shard_cells;
  double all = 0, fullest = 0;
  for (int dots = 0; dots < std::ssize(stored); ++dots) all += stored[dots] * memory.planes(dots);
  for (int dots = 0; dots <= free_cells; ++dots)
    fullest += static_cast<double>(binomial(free_cells, dots)) * memory.planes(shard_cells + dots);
  return std::min(std::ceil(all), fullest);
}

namespace {

double shard_effort(const ShardPlan& plan, Mask shard) {
  return plan.share(shard) * block_effort(static_cast<double>(plan.successors(shard).size()));
}

}  // namespace

double total_effort(const ShardPlan& plan) {
  double total = 0;
  for (const Mask shard : plan.shards()) total += shard_effort(plan, shard);
  return total;
}

std::vector<double> shares_of_work(const ShardPlan& plan) {
  const double total = total_effort(plan);
  std::vector<double> shares(bit(plan.shard_cells()));
  for (const Mask shard : plan.shards()) shares[shard] = shard_effort(plan, shard) / total;
  return shares;
}

}  // namespace crossdot
