// The textbook solver, and the twin that tests hold the fast one to: every position after its
// subsets, every move in turn, a bit or a byte for each position and no use of symmetry.
#include <algorithm>
#include <atomic>

#include "format/planes.h"
#include "solve/shard_solver.h"
#include "system/large_buffer.h"
#include "system/parallel.h"

namespace crossdot {
namespace {

// Positions that a thread takes at a time.
constexpr int kChunkCells = 14;
constexpr uint64_t kChunk = 1 << kChunkCells;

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
  std::vector<Mask> moves = d.game.masks;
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
        if (!is_lost(position, moves, d.game.rules.normal, lost)) continue;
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

// A position's distance or Grundy value, from those of its subsets.
int number_of(Mask position, const format::Description& d, const uint8_t* numbers) {
  uint64_t seen = 0;  // among its successors
  for (const Mask move : d.game.masks)
    seen |= static_cast<uint64_t>(contains(position, move)) << numbers[position & ~move];
  const bool normal = d.game.rules.normal;
  if (d.game.rules.value == ValueKind::grundy)
    return seen == 0 && !normal ? 1 : std::countr_one(seen);
  const uint64_t lost = seen & (normal ? 0x5555555555555555 : 0xAAAAAAAAAAAAAAAA);
  return lost != 0 ? std::countr_zero(lost) + 1 : static_cast<int>(std::bit_width(seen));
}

format::Counts solve(const format::Description& d, int threads, uint8_t* numbers,
                     const Progress& progress) {
  const int low = std::min(d.cells(), kChunkCells), high = d.cells() - low;
  format::Counts none(d.cells());
  none.by_value = none.wins;
  std::vector<format::Counts> counts(threads, none);
  std::atomic<uint64_t> done = 0;
  for (int dots = 0; dots <= high; ++dots) {
    parallel_for(threads, binomial(high, dots), [&](size_t chunk, int thread) {
      format::Counts own = none;
      const Mask first = nth_combination(chunk, dots) << low;
      for (Mask position = first; position < first + bit(low); ++position) {
        const int number = numbers[position] = number_of(position, d, numbers);
        const bool won =
            numbered_value(d.game.rules.value, d.game.rules.normal, number).outcome == CROSSDOT_WIN;
        ++(won ? own.wins : own.losses)[std::popcount(position)];
        ++own.by_value[number];
      }
      counts[thread] += own;
      progress(static_cast<double>(++done) / static_cast<double>(bit(high)));
    });
  }
  for (int thread = 1; thread < threads; ++thread) counts[0] += counts[thread];
  return counts[0];
}

// put(block, i, position) enters a position as the i-th of a block.
template <class Put>
void write_blocks(const ShardJob& job, PageTarget& out, Put put) {
  const format::Description& d = job.writer.description();
  const Permutation cell_of_slot = inverse(d.slots);
  std::vector<Mask> within_block(bit(d.block_cells));
  for (Mask i = 0; i < within_block.size(); ++i) within_block[i] = permute(cell_of_slot, i);

  const auto fill = [&](const StoredPage& page, int, BlockSink& sink) {
    page.blocks.for_each([&](unsigned low) {
      const Mask key = page.number << d.page_cells | low;
      const Mask outer = permute(cell_of_slot, key << d.block_cells);
      format::Bytes block(d.block_bytes(key));
      for (size_t i = 0; i < within_block.size(); ++i) put(block, i, outer | within_block[i]);
      sink.add(key, d.has_numbers() ? format::code_planes(block) : block);
    });
  };
  out.build(job.writer.plan().pages(job.shard), fill, {});
}

}  // namespace

format::Counts solve_dots_plain(const ShardJob& job, PageTarget& out) {
  const format::Description& d = job.writer.description();
  format::Counts counts;
  if (d.game.rules.value == ValueKind::outcome) {
    LostSet lost(d.cells());
    counts = solve(d, job.settings.threads, lost, job.progress);
    write_blocks(job, out, [&](format::Bytes& block, size_t i, Mask position) {
      block[i / 8] |= static_cast<int>(lost.has(position)) << i % 8;
    });
  } else {
    const LargeBuffer numbers(bit(d.cells()));
    counts = solve(d, job.settings.threads, numbers.data(), job.progress);
    write_blocks(job, out, [&](format::Bytes& block, size_t i, Mask position) {
      block[i] = numbers.data()[position];
    });
  }
  return counts;
}

}  // namespace crossdot
