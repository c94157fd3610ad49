// Measures the generator, and the memory that it waits for.
#include <atomic>
#include <cstring>
#include <numeric>

#include "dev/measure/measure.h"
#include "plan/block_moves.h"
#include "run/generate.h"
#include "solve/shard_solver.h"
#include "system/large_buffer.h"
#include "system/parallel.h"

namespace crossdot {
namespace {

struct DroppedPages : PageTarget, BlockSink {
  explicit DroppedPages(int count) : threads(count) {}
  void add(uint64_t /*key*/, format::ByteView /*block*/) override {}
  void build(std::span<const StoredPage> pages, const Fill& fill, const Abandon& abandon) override {
    parallel_for(
        threads, pages.size(), [&](size_t i, int thread) { fill(pages[i], thread, *this); },
        abandon);
  }

  int threads;
};

// Each block's successors, counted as whole blocks.
double successor_bytes(const TableWriter& writer) {
  const format::Description& d = writer.description();
  const BlockMoves moves(d, writer.plan().keys());
  uint64_t successors = 0;
  for (const StoredPage& page : writer.plan().pages(0)) {
    page.blocks.for_each([&](unsigned low) {
      for (const OuterMove& move : moves.outer) {
        successors += contains(page.number << d.page_cells | low, move.key_part) ? 1 : 0;
      }
    });
  }
  return static_cast<double>(successors * d.max_block_bytes());
}

}  // namespace

Figures measure_solve(const Game& game, const Settings& settings) {
  MemoryOutput unused;
  std::optional<TableWriter> writer;
  std::vector<uint64_t> losses;
  const double seconds = seconds_for([&] {
    const Plan plan = make_plan(game, settings, UINT64_MAX);
    writer.emplace(unused, plan.description, PlanNote{});
    DroppedPages dropped(plan.settings.threads);
    ShardCache cache(*writer, 1);
    losses = solve_dots_fast({*writer, plan.settings, 0, [](double) {}, cache}, dropped).losses;
  });
  return {{"seconds", seconds},
          {"losses", std::accumulate(losses.begin(), losses.end(), 0.0)},
          {"successor_bytes", successor_bytes(*writer)}};
}

Figures measure_sync(const Game& game, const Settings& settings, const std::string& path) {
  struct LastProgress : Observer {
    void progressed(double /*done*/) override { time = std::chrono::steady_clock::now(); }
    std::atomic<std::chrono::steady_clock::time_point> time;
  } last;
  Team alone;
  const double seconds = seconds_for([&] { generate({game, settings, path}, last, alone); });
  const std::chrono::duration<double> tail = std::chrono::steady_clock::now() - last.time.load();
  return {{"seconds", seconds}, {"sync_seconds", tail.count()}};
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
