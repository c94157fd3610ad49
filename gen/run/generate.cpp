#include "run/generate.h"

#include "plan/effort.h"
#include "run/resume.h"
#include "solve/shard_solver.h"
#include "system/machine.h"
#include "write/compact_writer.h"
#include "write/shard_sink.h"

namespace crossdot {
namespace {

// What every rank can spend. A tenth of the machine is left to the system and its file cache.
uint64_t memory_budget(const Settings& settings, Team& team) {
  const auto shares = team.together([&] {
    format::Bytes mine;
    format::put<uint64_t>(mine, available_memory() / 10 * 9 / team.ranks_on_this_machine());
    return mine;
  });
  uint64_t budget = settings.memory != 0 ? settings.memory : UINT64_MAX;
  for (const format::Bytes& share : shares)
    budget = std::min(budget, format::load<uint64_t>(share.data()));
  return budget;
}

// A table of one page is solved sooner than a thread starts.
int useful_threads(const Plan& plan) {
  return plan.description.pages() == 1 ? 1 : plan.settings.threads;
}

format::Counts solve_dots(const ShardJob& job, PageTarget& out) {
  return job.settings.solver == Solver::plain ? solve_dots_plain(job, out)
                                              : solve_dots_fast(job, out);
}

format::Counts solve_shard(const ShardJob& job, PageMaker& out) {
  return job.writer.description().family == Family::mnk ? solve_mnk(job, out)
                                                        : solve_dots(job, out);
}

// A compact table of one shard, with no full table in between.
void solve_compact(const Plan& plan, Output& output, Observer& observer) {
  const TableWriter unwritten(output, plan.description, {});
  Thinner thinner(plan.description, plan.settings);
  ThinnedPages pages(thinner);
  ShardCache cache(unwritten, 1);
  observer.started(0, 1, 0);
  const auto progress = [&](double done) { observer.progressed(done); };
  with_threads(useful_threads(plan), [&] {
    pages.write(output, solve_dots({unwritten, plan.settings, 0, progress, cache}, pages));
  });
}

// One of many shards, from the full table that they were written to.
void thin_shards(const TableWriter& writer, const Settings& settings, Output& output) {
  const auto page_offset = [&](uint64_t page) { return writer.page_offset(page); };
  write_compact({writer.container(), page_offset, writer.counts()}, settings, output,
                [](double) {});
}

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

// Solves the shards that the table still lacks. Every rank has a writer in the same state, over the
// same file. `checkpoint` is called whenever more shards are in it.
void run_shards(TableWriter& writer, const Plan& plan, Team& team, Observer& observer,
                const std::function<void()>& checkpoint) {
  const std::vector<double> before = work_before(writer);
  const size_t rank = team.rank();
  ShardCache cache(writer, plan.shard_slots, rank != 0);
  if (rank == 0) {
    observer.started(writer.finished_shards(), writer.plan().shards().size(),
                     before[writer.finished_shards()]);
  }
  while (writer.finished_shards() < writer.plan().shards().size()) {
    const std::span<const Mask> round = next_round(writer, team.size());
    const double from = before[writer.finished_shards()];
    const double to = before[writer.finished_shards() + round.size()];
    ShardSink sink(writer, rank == 0);

    const std::vector<format::Bytes> reports = team.together([&] {
      if (rank >= round.size()) return format::Bytes();
      ShardReport report;
      PageMaker pages(writer, plan.settings, [&](format::ByteView page) {
        sink.append(page);
        report.page_sizes.push_back(page.size());
      });
      const auto progress = [&](double done) {
        if (rank == 0) observer.progressed(from + done * (to - from));
      };
      report.counts = solve_shard({writer, plan.settings, round[rank], progress, cache}, pages);
      sink.append(report.note());
      return report.encode();
    });

    team.all_do([&] {
      for (size_t other = 0; other < round.size(); ++other) {
        if (other == rank) sink.write_held(writer.end());
        format::Cursor in(reports[other]);
        writer.add_shard(ShardReport::decode(in));
      }
      if (team.size() > 1) writer.output().sync();
    });
    checkpoint();
  }
}

}  // namespace

void generate(const Game& game, const Settings& settings, const std::filesystem::path& path,
              Observer& observer, Team& team) {
  const uint64_t budget = memory_budget(settings, team);
  const bool leader = team.rank() == 0;
  std::optional<PartialFile> file;
  const auto take_file = [&] {
    if (!leader) return format::Bytes();
    check_output_path(path);
    if (settings.dry_run) return Recovered().encode();
    file.emplace(path, PartialFile::Role::owner);
    const Recovered found = recover(*file, game, settings);
    if (found.shards.empty()) observer.disposable();
    if (found.other_zstd) observer.zstd_differs(*found.other_zstd, ZSTD_versionNumber());
    return found.encode();
  };
  const Recovered recovered = Recovered::decode(team.together(take_file).front());
  const bool resumed = !recovered.shards.empty();

  Plan plan;
  team.all_do([&] {
    plan = make_plan(game, settings, budget,
                     resumed ? std::optional(recovered.shard_cells) : std::nullopt);
    if (!leader) return;
    observer.planned(plan, estimate_run(game, plan, team.size(), team.ranks_on_this_machine()));
  });
  if (settings.dry_run) return;

  if (settings.solve_up_to != 0 && plan.shard_cells == 0) {
    team.all_do([&] {
      if (leader) file->replace([&] { solve_compact(plan, *file, observer); });
    });
    if (leader) observer.finished();
    return;
  }

  std::optional<TableWriter> writer;
  bool resumable = false;
  const auto checkpoint = [&] {
    if (!leader || plan.shard_cells == 0) return;
    file->keep_on_failure(resumable = true);
    observer.resumable();
  };
  try {
    team.all_do([&] {
      if (!leader) file.emplace(path, PartialFile::Role::guest);
      writer.emplace(*file, plan.description, PlanNote{plan.shard_cells, settings.level});
      for (const ShardReport& shard : recovered.shards) writer->add_shard(shard);
      if (!leader) return;
      file->keep_on_failure(false);
      if (resumed) checkpoint();
      file->truncate(resumed ? writer->end() : 0);
      if (!resumed) writer->write_head();
    });
    with_threads(useful_threads(plan),
                 [&] { run_shards(*writer, plan, team, observer, checkpoint); });
    team.all_do([&] {
      if (!leader) return;
      if (settings.solve_up_to == 0) {
        writer->finish();
        return file->publish();
      }
      PartialFile compact(path, PartialFile::Role::second);
      compact.replace([&] { thin_shards(*writer, plan.settings, compact); });
      file->keep_on_failure(false);
    });
  } catch (const RunError& error) {
    if (!resumable) throw;
    throw RunError(error.what() + ("\nThe finished shards are kept in " + file->path().string()) +
                   ", and the same command carries on from there.");
  }
  if (leader) observer.finished();
}

format::Bytes generate_in_memory(const Plan& plan) {
  MemoryOutput output;
  Observer nobody;
  if (plan.settings.solve_up_to != 0) {
    solve_compact(plan, output, nobody);
    return output.take();
  }
  TableWriter writer(output, plan.description, {plan.shard_cells, plan.settings.level});
  writer.write_head();
  Team alone;
  with_threads(useful_threads(plan), [&] { run_shards(writer, plan, alone, nobody, [] {}); });
  writer.finish();
  return output.take();
}

}  // namespace crossdot
