// Each stored block is worked out again from the stored values of its successors, and compared.
// Nothing is kept from one block to the next, so memory does not grow with the table.
#include <algorithm>
#include <map>
#include <mutex>

#include "format/mask.h"
#include "game/notation.h"
#include "tbverify/fault.h"
#include "tbverify/position_set.h"
#include "tbverify/stored_blocks.h"
#include "tbverify/verify.h"

namespace crossdot::verify {
namespace {

// A thread takes this many keys at a time. Neighbours have their successors near each other in the
// file, which suits the system's cache.
constexpr int kKeyBitsPerTask = 6;

class DotChecker {
 public:
  explicit DotChecker(const Table& table)
      : table_(table),
        blocks_(table),
        block_cells_(table.info().block_cells),
        all_(all_positions(block_cells_)) {
    for (const Mask cells : std::span(table.info().masks, table.info().mask_count)) {
      const Mask move = blocks_.slots_of(cells);
      moves_[move >> block_cells_].push_back(move & low_bits(block_cells_));
    }
  }

  int key_bits() const { return blocks_.key_bits(); }

  // A block that is its own image holds some positions twice. Both copies are checked here, so
  // they cannot differ.
  void check(Mask key, Tally& tally) const {
    const int weight = blocks_.weight(key);
    if (weight == 0) return;
    PositionSet lost = no_positions(block_cells_);
    read(key, lost);
    if (!contains(all_[0], lost[0])) {
      fail(table_, "block " + hex_name(key) + " has bits set that stand for no position");
    }

    const PositionSet won = with_winning_move(key, lost);
    const PositionSet can_lose = table_.info().normal_play != 0 ? all_ : with_any_move(key);
    for (size_t w = 0; w < lost.size(); ++w) {
      const uint64_t wrong = lost[w] ^ (can_lose[w] & ~won[w]);
      if (wrong == 0) continue;
      const int i = std::countr_zero(wrong);
      fail_dot_value(table_, blocks_.cells_of(key << block_cells_ | (64 * w + i)),
                     contains(lost[w], bit(i)) ? CROSSDOT_LOSS : CROSSDOT_WIN);
    }

    const std::vector<uint64_t> losses = count_by_dots(lost, block_cells_);
    for (int dots = 0; dots <= block_cells_; ++dots) {
      auto& counts = tally.counts[std::popcount(key) + dots];
      counts[CROSSDOT_LOSS] += weight * losses[dots];
      counts[CROSSDOT_WIN] += weight * (binomial(block_cells_, dots) - losses[dots]);
    }
    ++tally.blocks;
  }

 private:
  void read(Mask key, PositionSet& lost) const {
    lost[0] = 0;  // a small block does not fill it
    table_.read_block(key, {reinterpret_cast<uint8_t*>(lost.data()), 8 * lost.size()});
    if constexpr (std::endian::native == std::endian::big) {
      for (uint64_t& word : lost) word = __builtin_bswap64(word);
    }
  }

  // A successor block is stored as its image under some symmetry. The moves into it are made in
  // that image, and what they find is turned back once for each symmetry.
  PositionSet with_winning_move(Mask key, const PositionSet& lost) const {
    const std::vector<Permutation>& symmetries = blocks_.symmetries();
    std::vector<PositionSet> images(symmetries.size());
    PositionSet successor = no_positions(block_cells_);
    for (const auto& [outer, inner_parts] : moves_) {
      if (!contains(key, outer)) continue;
      const StoredBlocks::StandIn stored = blocks_.stand_in(key ^ outer);
      if (outer != 0) read(stored.key, successor);
      PositionSet& image = images[stored.symmetry];
      image.resize(lost.size());
      for (const Mask inner : inner_parts) {
        add_predecessors(image, outer != 0 ? successor : lost,
                         permute(symmetries[stored.symmetry], inner));
      }
    }

    PositionSet won = no_positions(block_cells_);
    for (size_t g = 0; g < images.size(); ++g) {
      if (images[g].empty()) continue;
      take_preimage(images[g], std::span(symmetries[g]).first(block_cells_));
      for (size_t w = 0; w < won.size(); ++w) won[w] |= images[g][w];
    }
    return won;
  }

  PositionSet with_any_move(Mask key) const {
    for (const auto& [outer, inner_parts] : moves_) {
      if (contains(key, outer) && std::count(inner_parts.begin(), inner_parts.end(), 0) != 0) {
        return all_;
      }
    }
    PositionSet movable = no_positions(block_cells_);
    for (const auto& [outer, inner_parts] : moves_) {
      if (!contains(key, outer)) continue;
      for (const Mask inner : inner_parts) add_predecessors(movable, all_, inner);
    }
    return movable;
  }

  const Table& table_;
  StoredBlocks blocks_;
  int block_cells_;
  PositionSet all_;
  std::map<Mask, std::vector<Mask>> moves_;  // from a move's part of the key to its block cells
};

}  // namespace

// A move clears bits, and a stored key is the smallest of its images, so in ascending order every
// position comes after its successors.
Tally check_dot_values(const Table& table, ProgressBar& bar) {
  const DotChecker checker(table);
  const int task_bits = std::min(kKeyBitsPerTask, checker.key_bits());
  Tally total;
  std::mutex mutex;
  check_each(bit(checker.key_bits() - task_bits), [&](uint64_t task) {
    Tally tally;
    for (Mask low = 0; low < bit(task_bits); ++low) checker.check(task << task_bits | low, tally);
    if (tally.blocks == 0) return;
    const std::lock_guard lock(mutex);
    total += tally;
    bar.update(static_cast<double>(total.blocks) / static_cast<double>(table.info().blocks));
  });
  return total;
}

}  // namespace crossdot::verify
