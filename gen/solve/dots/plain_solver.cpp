// The textbook solver, and the twin that tests hold the fast one to: every mask in order of
// popcount, every move in turn, one bit for each position and no use of symmetry.
#include <algorithm>
#include <atomic>

#include "solve/parallel.h"
#include "solve/shard_solver.h"
#include "system/large_buffer.h"

namespace crossdot {
namespace {

// Positions that a thread takes at a time.
constexpr uint64_t kChunk = 1 << 14;

class LostSet {
 public:
  explicit LostSet(int cells) : memory_(low_bits(cells) / 8 + 1) {}

  // Positions of different popcounts share bytes, so threads read bytes that others write.
  bool has(Mask position) const {
    return (__atomic_load_n(memory_.data() + position / 8, __ATOMIC_RELAXED) >> position % 8 & 1) !=
           0;
  }
  void add(Mask position) {
    __atomic_fetch_or(memory_.data() + position / 8, 1 << position % 8, __ATOMIC_RELAXED);
  }

 private:
  LargeBuffer memory_;
};

bool is_lost(Mask position, const std::vector<Mask>& moves, bool normal, const LostSet& lost) {
  bool can_move = false;
  for (const Mask move : moves) {
    if (!contains(position, move)) continue;
    if (lost.has(position ^ move)) return false;
    can_move = true;
  }
  return can_move || normal;
}

format::Counts solve(const format::Description& d, int threads, LostSet& lost,
                     const Progress& progress) {
  // Short moves are legal most often, so a winning one turns up sooner.
  std::vector<Mask> moves = d.masks;
  std::stable_sort(moves.begin(), moves.end(),
                   [](Mask a, Mask b) { return std::popcount(a) < std::popcount(b); });
  format::Counts counts(d.cells());
  std::atomic<uint64_t> done = 0;
  for (int dots = 0; dots <= d.cells(); ++dots) {
    const uint64_t positions = binomial(d.cells(), dots);
    std::atomic<uint64_t> losses = 0;
    parallel_for(threads, (positions + kChunk - 1) / kChunk, [&](size_t chunk, int) {
      const uint64_t count = std::min(kChunk, positions - chunk * kChunk);
      Mask position = nth_combination(chunk * kChunk, dots);
      uint64_t found = 0;
      for (uint64_t i = 0; i < count; ++i) {
        if (i != 0) position = next_combination(position);
        if (!is_lost(position, moves, d.normal_play != 0, lost)) continue;
        lost.add(position);
        ++found;
      }
      losses += found;
      progress(static_cast<double>(done += count) / static_cast<double>(bit(d.cells())));
    });
    counts.losses[dots] = losses;
    counts.wins[dots] = positions - losses;
  }
  return counts;
}

}  // namespace

format::Counts solve_dots_plain(const ShardJob& job, PageTarget& out) {
  const format::Description& d = job.writer.description();
  LostSet lost(d.cells());
  format::Counts counts = solve(d, job.settings.threads, lost, job.progress);

  const Permutation cell_of_slot = inverse(d.slots);
  std::vector<Mask> within_block(bit(d.block_cells));
  for (Mask i = 0; i < within_block.size(); ++i) within_block[i] = permute(cell_of_slot, i);

  out.build(job.writer.plan().pages(job.shard), [&](const StoredPage& page, int, BlockSink& sink) {
    page.blocks.for_each([&](unsigned low) {
      const Mask key = page.number << d.page_cells | low;
      const Mask outer = permute(cell_of_slot, key << d.block_cells);
      format::Bytes block(d.block_bytes(key));
      for (size_t i = 0; i < within_block.size(); ++i) {
        block[i / 8] |= static_cast<int>(lost.has(outer | within_block[i])) << i % 8;
      }
      sink.add(key, block);
    });
  });
  return counts;
}

}  // namespace crossdot
