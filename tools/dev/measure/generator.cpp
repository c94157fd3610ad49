// Measures the generator, and the memory that it waits for.
#include <cstring>

#include "dev/measure/measure.h"
#include "plan/block_memory.h"
#include "plan/block_moves.h"
#include "plan/shard_plan.h"
#include "run/solve.h"
#include "system/large_buffer.h"
#include "system/machine.h"
#include "system/parallel.h"

namespace crossdot {
namespace {

// Each block's successors, counted as whole blocks.
double successor_bytes(const format::Description& d) {
  const ShardPlan plan(d, 0);
  const BlockMoves moves(d, plan.keys());
  const BlockMemory memory(d);
  uint64_t planes = 0;
  for (const StoredPage& page : plan.pages(0)) {
    page.blocks.for_each([&](unsigned low) {
      const Mask key = page.number << d.page_cells | low;
      for (const OuterMove& move : moves.outer)
        planes +=
            contains(key, move.key_part) ? memory.planes(std::popcount(key ^ move.key_part)) : 0;
    });
  }
  return static_cast<double>(planes * memory.plane_bytes());
}

}  // namespace

Figures measure_solve(const Game& game, const Settings& settings) {
  const Plan plan = make_plan(game, settings, UINT64_MAX, 0);
  Observer nobody;
  TablePtr table;
  const double seconds = seconds_for([&] { table = solve_in_memory(plan, nobody); });
  return {{"seconds", seconds},
          {"losses", static_cast<double>(table->info().losses)},
          {"successor_bytes", successor_bytes(plan.description)}};
}

Figures measure_bandwidth() {
  constexpr size_t kPiece = 16 << 20, kPieces = 64, kSweeps = 8;
  const LargeBuffer memory(kPiece * kPieces);
  std::memset(memory.data(), 1, kPiece * kPieces);
  // The C library's search is as wide as the processor allows.
  const double seconds = seconds_for([&] {
    parallel_for(default_threads(), kPieces * kSweeps, [&](size_t piece, int) {
      if (std::memchr(memory.data() + piece % kPieces * kPiece, 2, kPiece) != nullptr) {
        throw std::logic_error("memory changed by itself");
      }
    });
  });
  return {{"bytes_per_second", static_cast<double>(kPiece * kPieces * kSweeps) / seconds}};
}

}  // namespace crossdot
