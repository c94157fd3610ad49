// Retrograde analysis of k in a row, from full boards back to the empty one.
//
// A block is the positions with the same cells marked, and a layer is the blocks with the same
// number of marks. Every move leads into the next layer, so two are in memory at a time. Inside a
// block, a position is a *pattern*: bit i says whether the i-th marked cell holds an X.
#include <algorithm>
#include <atomic>
#include <memory>

#include <array>
#include "format/description.h"
#include "solve/shard_solver.h"
#include "system/large_buffer.h"
#include "system/parallel.h"

namespace crossdot {
namespace {

// Both classes look up the two halves of a pattern apart, which keeps their tables in the cache.

// All patterns of `marks` bits in which X has its share, ascending: the order of a block.
class Patterns {
 public:
  // A pattern's index is the index of the first with its high half, plus the rank of its low half
  // among those with as many bits.
  explicit Patterns(int marks)
      : half_(marks / 2),
        all_(format::mnk_block_size(marks)),
        by_low_half_(bit(half_)),
        by_high_half_(bit(marks - half_)) {
    Mask pattern = low_bits(format::x_share(marks));
    for (uint32_t index = 0; index < all_.size(); ++index) {
      if (index != 0) pattern = next_combination(pattern);
      all_[index] = static_cast<uint32_t>(pattern);
      const Mask high = pattern >> half_;
      if (index == 0 || high != all_[index - 1] >> half_) by_high_half_[high] = index;
      by_low_half_[pattern & low_bits(half_)] = index - by_high_half_[high];
    }
  }

  const std::vector<uint32_t>& all() const { return all_; }
  uint32_t index(uint32_t pattern) const {
    return by_low_half_[pattern & low_bits(half_)] + by_high_half_[pattern >> half_];
  }

 private:
  int half_;
  std::vector<uint32_t> all_, by_low_half_, by_high_half_;
};

// Moves bit i of a pattern to bit place(c), where c is the i-th marked cell.
class Scatter {
 public:
  template <class Place>
  Scatter(Mask marked, Place place) : half_(std::popcount(marked) / 2) {
    low_[0] = high_[0] = 0;
    int i = 0;
    for_each_bit(marked, [&](int cell) {
      auto& table = i < half_ ? low_ : high_;
      const size_t filled = size_t{1} << (i < half_ ? i : i - half_);
      const uint32_t added = uint32_t{1} << place(cell);
      for (size_t j = 0; j < filled; ++j) table[filled + j] = table[j] | added;
      ++i;
    });
  }

  uint32_t operator()(uint32_t pattern) const {
    return low_[pattern & ((uint32_t{1} << half_) - 1)] | high_[pattern >> half_];
  }

 private:
  using Table = std::array<uint32_t, size_t{1} << (kMaxMnkCells + 1) / 2>;

  int half_;
  Table low_, high_;  // filled only as far as there are marks
};

using format::distance_byte;

// What one player's marks have made.
enum class Lines : uint8_t { none, by_one_move, impossible };

std::vector<Lines> classify_marks(const format::Description& d, int threads) {
  std::vector<Lines> lines(bit(d.cells()));
  const int low = d.cells() / 2;
  parallel_for(threads, bit(d.cells() - low), [&](size_t high, int) {
    for (Mask marks = high << low; marks < (high + 1) << low; ++marks) {
      Mask common = ~Mask{0};
      for (const Mask line : d.game.masks) common &= contains(marks, line) ? line : ~Mask{0};
      if (common != ~Mask{0}) lines[marks] = common != 0 ? Lines::by_one_move : Lines::impossible;
    }
  });
  return lines;
}

// A move's merit for the player who makes it: more is better, and 0 is no move.
struct Merits {
  std::array<uint8_t, 256> of_successor{}, to_value{};

  Merits() {
    for (int distance = 1; distance <= kMaxMnkCells; ++distance) {
      const auto add = [&](int merit, crossdot_outcome mine, crossdot_outcome theirs) {
        of_successor[distance_byte(theirs, distance - 1)] = merit;
        to_value[merit] = distance_byte(mine, distance);
      };
      add(distance, CROSSDOT_LOSS, CROSSDOT_WIN);
      add(100 + distance, CROSSDOT_DRAW, CROSSDOT_DRAW);
      add(255 - distance, CROSSDOT_WIN, CROSSDOT_LOSS);
    }
    to_value[0] = distance_byte(CROSSDOT_DRAW, 0);
  }
};

size_t index_of(const std::vector<Mask>& sorted, Mask key) {
  return std::lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin();
}

struct Layer {
  Layer(int mark_count, std::vector<Mask> stored)
      : marks(mark_count),
        keys(std::move(stored)),
        patterns(marks),
        values(keys.size() * patterns.all().size()) {}

  std::span<uint8_t> block(size_t index) const {
    return {values.data() + index * patterns.all().size(), patterns.all().size()};
  }

  int marks;
  std::vector<Mask> keys;  // ascending
  Patterns patterns;
  LargeBuffer values;
};

class LayerSolver {
 public:
  LayerSolver(const ShardPlan& plan, int threads)
      : keys_(plan.keys()),
        board_(low_bits(plan.description().cells())),
        lines_(classify_marks(plan.description(), threads)) {}

  // The block must be all zero. `next` is null for the layer of full boards.
  void solve(const Layer& layer, size_t index, const Layer* next) const {
    const Mask key = layer.keys[index];
    const std::span<uint8_t> block = layer.block(index);
    if (next != nullptr) {
      for_each_bit(board_ & ~key,
                   [&](int cell) { try_move(layer, key, cell, *next, block.data()); });
    }

    const Scatter cells_of(key, [](int cell) { return cell; });
    const uint32_t* pattern = layer.patterns.all().data();
    for (uint8_t& value : block) {
      const Mask x = cells_of(*pattern++);
      const Mask to_move = layer.marks % 2 == 0 ? x : key ^ x;
      const Lines last = lines_[key ^ to_move];
      value = last == Lines::none ? merits_.to_value[value] : distance_byte(CROSSDOT_LOSS, 0);
      if (lines_[to_move] != Lines::none || last == Lines::impossible) value = format::kUnreachable;
    }
  }

 private:
  // Raises each position's best merit to that of marking `cell`.
  void try_move(const Layer& layer, Mask key, int cell, const Layer& next, uint8_t* best) const {
    const KeySpace::Canonical target = keys_.canonical(key | bit(cell));
    const Permutation& symmetry = keys_.symmetry(target.symmetry);
    const auto place = [&](int from) {
      return std::popcount(target.key & low_bits(symmetry[from]));
    };
    const Scatter moved(key, place);
    const uint32_t mark = layer.marks % 2 == 0 ? uint32_t{1} << place(cell) : 0;
    const uint8_t* successors = next.block(index_of(next.keys, target.key)).data();
    for (const uint32_t pattern : layer.patterns.all()) {
      const uint8_t successor = successors[next.patterns.index(moved(pattern) | mark)];
      *best = std::max(*best, merits_.of_successor[successor]);
      ++best;
    }
  }

  const KeySpace& keys_;
  Mask board_;
  std::vector<Lines> lines_;
  Merits merits_;
};

void tally(format::ByteView block, int marks, uint64_t weight, format::Counts& counts) {
  uint32_t wins = 0, losses = 0, draws = 0;
  for (const uint8_t value : block) {
    wins += format::outcome_in(value) == CROSSDOT_WIN ? 1 : 0;
    losses += format::outcome_in(value) == CROSSDOT_LOSS ? 1 : 0;
    draws += format::outcome_in(value) == CROSSDOT_DRAW ? 1 : 0;
  }
  counts.wins[marks] += weight * wins;
  counts.losses[marks] += weight * losses;
  counts.draws[marks] += weight * draws;
}

}  // namespace

format::Counts solve_mnk(const ShardJob& job, PageMaker& out) {
  const format::Description& d = job.plan.description();
  const std::vector<StoredPage> pages = job.plan.pages(job.shard);
  std::vector<std::vector<Mask>> keys(d.cells() + 1);
  double total = 0;
  for (const StoredPage& page : pages) {
    for (const Mask key : page.keys(d.page_cells)) {
      keys[std::popcount(key)].push_back(key);
      total += static_cast<double>(d.block_bytes(key));
    }
  }

  const LayerSolver solver(job.plan, job.settings.threads);
  std::vector<format::Counts> counts(job.settings.threads, format::Counts(d.cells()));
  std::vector<std::vector<format::Bytes>> frames(d.cells() + 1);
  std::atomic<uint64_t> done = 0;
  std::unique_ptr<Layer> next;
  for (int marks = d.cells(); marks >= 0; --marks) {
    std::sort(keys[marks].begin(), keys[marks].end());
    auto layer = std::make_unique<Layer>(marks, keys[marks]);
    frames[marks].resize(keys[marks].size());
    parallel_for(job.settings.threads, keys[marks].size(), [&](size_t index, int thread) {
      solver.solve(*layer, index, next.get());
      const format::ByteView block = layer->block(index);
      tally(block, marks, job.plan.keys().weight(keys[marks][index]), counts[thread]);
      format::append(frames[marks][index], out.compressor(thread).compress(block));
      job.progress(static_cast<double>(done += block.size()) / total);
    });
    next = std::move(layer);
  }

  // A page has blocks of several layers, so none is complete before the end.
  out.build_from_frames(pages, [&](const StoredPage& page, int, PageBuilder& builder) {
    for (const Mask key : page.keys(d.page_cells)) {
      builder.add_frame(key, frames[std::popcount(key)][index_of(keys[std::popcount(key)], key)]);
    }
  });
  for (size_t thread = 1; thread < counts.size(); ++thread) counts[0] += counts[thread];
  return counts[0];
}

}  // namespace crossdot
