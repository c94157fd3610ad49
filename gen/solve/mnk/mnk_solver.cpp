// Retrograde analysis of k in a row, from full boards back to the empty one.
//
// A block is the positions with the same cells marked, and a layer is the blocks with the same
// number of marks. Every move leads into the next layer, so two are in memory at a time. Inside a
// block, a position is a *pattern*: bit i says whether the i-th marked cell holds an X.
#include <algorithm>
#include <atomic>
#include <memory>

#include "solve/mnk/patterns.h"
#include "solve/shard_solver.h"
#include "system/large_buffer.h"
#include "system/parallel.h"

namespace crossdot {
namespace {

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

class BlockSolver {
 public:
  BlockSolver(const TableWriter& writer, int threads)
      : keys_(writer.plan().keys()),
        board_(low_bits(writer.description().cells())),
        lines_(classify_marks(writer.description(), threads)) {}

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
  const auto& writer = job.writer;
  const format::Description& d = writer.description();
  const std::vector<StoredPage> pages = writer.plan().pages(job.shard);
  std::vector<std::vector<Mask>> keys(d.cells() + 1);
  double total = 0;
  for (const StoredPage& page : pages) {
    page.blocks.for_each([&](unsigned low) {
      const Mask key = page.number << d.page_cells | low;
      keys[std::popcount(key)].push_back(key);
      total += static_cast<double>(d.block_bytes(key));
    });
  }

  const BlockSolver solver(writer, job.settings.threads);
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
      tally(block, marks, writer.plan().keys().weight(keys[marks][index]), counts[thread]);
      format::append(frames[marks][index], out.compressor(thread).compress(block));
      job.progress(static_cast<double>(done += block.size()) / total);
    });
    next = std::move(layer);
  }

  // A page has blocks of several layers, so none is complete before the end.
  out.build_from_frames(pages, [&](const StoredPage& page, int, PageBuilder& builder) {
    page.blocks.for_each([&](unsigned low) {
      const Mask key = page.number << d.page_cells | low;
      builder.add_frame(key, frames[std::popcount(key)][index_of(keys[std::popcount(key)], key)]);
    });
  });
  for (size_t thread = 1; thread < counts.size(); ++thread) counts[0] += counts[thread];
  return counts[0];
}

}  // namespace crossdot
