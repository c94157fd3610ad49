#include "run/solve.h"

#include "plan/effort.h"
#include "solve/dots/solved_blocks.h"
#include "write/compact_writer.h"
#include "write/shard_sink.h"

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

// For each shard, the share of the work that comes before it, and a last entry of 1.
std::vector<double> work_before(const TableWriter& writer) {
  std::vector<double> before{0};
  for (const double effort : shard_efforts(writer.description(), writer.plan())) {
    before.push_back(before.back() + effort);
  }
  for (double& share : before) share /= before.back();
  return before;
}

// The next shards of one popcount, at most one for each rank.
std::span<const Mask> next_round(const TableWriter& writer, int ranks) {
  const auto rest = std::span(writer.plan().shards()).subspan(writer.finished_shards());
  size_t size = 0;
  while (size < std::min<size_t>(ranks, rest.size()) &&
         std::popcount(rest[size]) == std::popcount(rest[0]))
    ++size;
  return rest.first(size);
}

ShardReport solve_shard(const ShardJob& job, ShardSink& sink) {
  ShardReport report;
  PageMaker pages(job.writer, job.settings, [&](format::ByteView page) {
    sink.append(page);
    report.page_sizes.push_back(page.size());
  });
  const Solver solver = job.settings.solver;
  report.counts = solver == Solver::fast    ? solve_dots_fast(job, pages)
                  : solver == Solver::plain ? solve_dots_plain(job, pages)
                                            : solve_mnk(job, pages);
  sink.append(report.note());
  return report;
}

// Each rank solves one of these shards, and then all of them enter the shards in their books.
void solve_round(std::span<const Mask> round, TableWriter& writer, const Plan& plan, Team& team,
                 ShardCache& cache, const Progress& progress) {
  const size_t rank = team.rank();
  ShardSink sink(writer, team.leads());
  const std::vector<format::Bytes> reports = team.together([&] {
    if (rank >= round.size()) return format::Bytes();
    return solve_shard({writer, plan.settings, round[rank], progress, cache}, sink).encode();
  });
  team.all_do([&] {
    for (size_t other = 0; other < round.size(); ++other) {
      if (other == rank) sink.write_held(writer.end());
      format::Cursor in(reports[other]);
      writer.add_shard(ShardReport::decode(in));
    }
    if (team.size() > 1) writer.output().sync();
  });
}

}  // namespace

void solve_shards(TableWriter& writer, const Plan& plan, Team& team, Observer& observer,
                  const std::function<void()>& checkpoint) {
  const std::vector<double> before = work_before(writer);
  const size_t shards = writer.plan().shards().size();
  ShardCache cache(writer, plan.shard_slots, !team.leads());
  if (team.leads())
    observer.started(writer.finished_shards(), shards, before[writer.finished_shards()]);
  with_threads(useful_threads(plan), [&] {
    while (writer.finished_shards() < shards) {
      const std::span<const Mask> round = next_round(writer, team.size());
      const double from = before[writer.finished_shards()];
      const double to = before[writer.finished_shards() + round.size()];
      solve_round(round, writer, plan, team, cache, [&](double done) {
        if (team.leads()) observer.progressed(from + done * (to - from));
      });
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
  Team alone;
  solve_shards(writer, plan, alone, observer, [] {});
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
        reader::Source::owning(generate_in_memory(plan, observer)), plan.description.board,
        reader::Options{});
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
