#include "solver/generate.h"

#include "board/error.h"
#include "board/units.h"
#include "solver/machine.h"
#include "solver/resume.h"
#include "solver/run_shards.h"

namespace crossdot {
namespace {

namespace fs = std::filesystem;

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

// Reports the plan, and refuses it with the figures if it cannot fit.
void review(const Game& game, const Plan& plan, uint64_t budget, const fs::path& path,
            Observer& observer, int ranks) {
  const Estimate estimate = estimate_run(game, plan, ranks);
  observer.planned(plan, estimate);

  std::string needs;
  if (plan.memory_bytes > static_cast<double>(budget)) {
    needs = format_memory(plan.memory_bytes) + " of memory, but " +
            (budget == plan.settings.memory ? "--memory allows " : "this machine can spare ") +
            format_memory(static_cast<double>(budget));
  }
  std::error_code absent;
  const uint64_t written = fs::file_size(partial_path(path), absent);
  const double disk =
      static_cast<double>(free_disk(path)) + (absent ? 0 : static_cast<double>(written));
  if (estimate.disk_bytes > disk) {
    needs += (needs.empty() ? "about " : ", and about ") + format_bytes(estimate.disk_bytes) +
             " of disk, but " + format_bytes(disk) + " is free";
  }
  if (!needs.empty()) throw RunError(game.board.name + " needs " + needs);
}

}  // namespace

void dry_run(const Game& game, const Settings& settings, const fs::path& path, Observer& observer,
             Team& team) {
  const uint64_t budget = memory_budget(settings, team);
  team.all_do([&] {
    if (team.rank() != 0) return;
    check_output_path(path);
    review(game, make_plan(game, settings, budget), budget, path, observer, team.size());
  });
}

void generate(const Game& game, const Settings& settings, const fs::path& path, Observer& observer,
              Team& team) {
  const uint64_t budget = memory_budget(settings, team);
  const bool leader = team.rank() == 0;
  Plan plan = make_plan(game, settings, budget);
  std::optional<PartialFile> file;

  const auto take_file = [&] {
    if (!leader) return format::Bytes();
    check_output_path(path);
    file.emplace(path, PartialFile::Role::owner);
    const Recovered found = recover(*file, plan.description, settings.level);
    if (found.shards.empty()) observer.disposable();
    return found.encode();
  };
  const Recovered recovered = Recovered::decode(team.together(take_file).front());

  std::optional<TableWriter> writer;
  const auto checkpoint = [&] {
    if (!leader || plan.shard_cells == 0) return;
    file->keep_on_failure(true);
    observer.resumable();
  };
  team.all_do([&] {
    if (!recovered.shards.empty()) plan = make_plan(game, settings, budget, recovered.shard_cells);
    if (leader) review(game, plan, budget, path, observer, team.size());
  });
  team.all_do([&] {
    if (!leader) file.emplace(path, PartialFile::Role::guest);
    writer.emplace(*file, plan.description, PlanNote{plan.shard_cells, settings.level});
    for (const ShardReport& shard : recovered.shards) writer->add_shard(shard);
    if (!leader) return;
    file->keep_on_failure(false);
    if (!recovered.shards.empty()) checkpoint();
    file->truncate(recovered.shards.empty() ? 0 : writer->end());
    writer->write_head();
    observer.started(writer->finished_shards(), writer->plan().shards().size(),
                     share_done(*writer));
  });

  const auto progress = [&](double done) {
    if (leader) observer.progressed(done);
  };
  run_shards(*writer, plan.settings, team, progress, checkpoint);
  team.all_do([&] {
    if (!leader) return;
    writer->finish();
    file->publish();
  });
}

}  // namespace crossdot
