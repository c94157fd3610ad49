#include "run/solve.h"

#include "plan/effort.h"
#include "solve/dots/solved_blocks.h"
#include "write/compact_writer.h"

namespace crossdot {
namespace {

// A table's bytes are at most about half of its decoded size, and a growing vector may take three
// times its contents.
constexpr double kHeldShareOfBytes = 1.5;

// A table of one page is solved sooner than a thread starts.
int useful_threads(const Plan& plan) {
  return plan.description.pages() == 1 ? 1 : plan.settings.threads;
}

// The other solvers do not end with all blocks in memory, so their tables are held as bytes.
bool is_held_in_place(const Plan& plan) { return plan.settings.solver == Solver::fast; }

// Has the pages solved, and takes nothing from them.
struct NoPages : PageTarget, BlockSink {
  explicit NoPages(int count) : threads(count) {}
  bool wants(uint64_t /*key*/) const override { return false; }
  void add(uint64_t /*key*/, format::ByteView /*block*/) override {}
  void build(std::span<const StoredPage> pages, const Fill& fill, const Abandon& abandon) override {
    parallel_for(
        threads, pages.size(), [&](size_t i, int thread) { fill(pages[i], thread, *this); },
        abandon);
  }

  int threads;
};

}  // namespace

ShardReport solve_shard(const ShardJob& job, Output& output, uint64_t offset) {
  ShardReport report;
  PageMaker pages(job.writer, job.settings, [&](format::ByteView page) {
    output.write(offset, page);
    offset += report.page_sizes.emplace_back(page.size());
  });
  const Solver solver = job.settings.solver;
  report.counts = solver == Solver::fast    ? solve_dots_fast(job, pages)
                  : solver == Solver::plain ? solve_dots_plain(job, pages)
                                            : solve_mnk(job, pages);
  output.write(offset, report.note());
  return report;
}

void solve_shards(TableWriter& writer, const Plan& plan, Observer& observer,
                  const std::function<void()>& checkpoint) {
  const std::span<const Mask> shards = writer.plan().shards();
  const std::vector<double> work = shares_of_work(writer.plan());
  double before = 0;
  for (const Mask shard : shards.first(writer.finished_shards())) before += work[shard];
  observer.started(writer.finished_shards(), shards.size(), before);
  ShardCache cache(writer, plan.shard_slots, writer.plan().shards());
  const auto open = [&](Mask shard) { return writer.stored(shard); };
  with_threads(useful_threads(plan), [&] {
    for (const Mask shard : shards.subspan(writer.finished_shards())) {
      const auto progress = [&](double done) { observer.progressed(before + done * work[shard]); };
      writer.add_shard(solve_shard({writer, plan.settings, shard, progress, cache, open},
                                   writer.output(), writer.end()));
      before += work[shard];
      checkpoint();
    }
  });
}

TablePtr solve_compact(const Plan& plan, Output& output, Observer& observer) {
  Thinner thinner(plan.description, plan.settings);
  ThinnedPages pages(thinner);
  observer.started(0, 1, 0);
  const auto progress = [&](double done) { observer.progressed(done); };
  TablePtr full;
  with_threads(useful_threads(plan), [&] {
    if (is_held_in_place(plan)) {
      full = solve_and_hold(plan.description, plan.settings, progress, pages);
      pages.write(output, full->file().summary().counts);
      return;
    }
    const TableWriter unwritten(output, plan.description, {});
    ShardCache cache(unwritten, 1);
    pages.write(output, solve_dots_plain({unwritten, plan.settings, 0, progress, cache}, pages));
  });
  return full;
}

format::Bytes generate_in_memory(const Plan& plan, Observer& observer) {
  MemoryOutput output;
  if (plan.settings.solve_up_to != 0) {
    solve_compact(plan, output, observer);
    return output.take();
  }
  TableWriter writer(output, plan.description, {plan.shard_cells, plan.settings.level});
  writer.write_head();
  solve_shards(writer, plan, observer, [] {});
  writer.finish();
  return output.take();
}

format::Bytes generate_in_memory(const Plan& plan) {
  Observer nobody;
  return generate_in_memory(plan, nobody);
}

TablePtr solve_in_memory(const Plan& plan, Observer& observer) {
  if (!is_held_in_place(plan)) {
    return std::make_shared<const reader::Table>(
        reader::ByteSource::owning(generate_in_memory(plan, observer)),
        plan.description.game.board.name, reader::Options{});
  }
  observer.started(0, 1, 0);
  NoPages none(useful_threads(plan));
  return solve_and_hold(
      plan.description, plan.settings, [&](double done) { observer.progressed(done); }, none);
}

double bytes_to_hold(const Plan& plan) {
  return is_held_in_place(plan) ? 0 : kHeldShareOfBytes * plan.decoded_bytes;
}

}  // namespace crossdot
