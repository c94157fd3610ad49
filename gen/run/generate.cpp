#include "run/generate.h"

#include "run/resume.h"
#include "run/shard_run.h"
#include "run/solve.h"
#include "system/machine.h"
#include "write/destination.h"
#include "write/remains.h"

namespace crossdot {
namespace {

// The check's share of the time of a conversion: it reads every frame, but decodes none.
constexpr double kCheckShare = 0.25;

using Role = PartialFile::Role;

PlanNote note_of(const Plan& plan) {
  const Settings& settings = plan.settings;
  return {plan.shard_cells, settings.level, plan.drops_shards, settings.solve_up_to,
          settings.compact_level};
}

class Run {
 public:
  Run(const Job& job, Observer& observer, Team& team)
      : job_(job), observer_(observer), team_(team) {}

  TablePtr carry_out() {
    if (job_.from) {
      team_.lead([&] { convert(*job_.from); });
      return table_;
    }
    agree_on_plan();
    if (plan_.shard_cells == 0 && is_compact()) {
      team_.lead([&] { write_compact_directly(); });
    } else if (!start_.needs_file) {
      team_.lead([&] { solve_without_file(); });
    } else {
      write_shard_by_shard();
    }
    return table_;
  }

 private:
  bool is_compact() const { return job_.settings.solve_up_to != 0; }

  bool uses_shard_files() const {
    return plan_.shard_cells != 0 &&
           (plan_.drops_shards || team_.size() > 1 || start_.has_shard_files());
  }

  // Rank 0 makes the plan, and the others make the same one from its figures.
  void agree_on_plan() {
    const Room room = find_room(job_, team_);
    const std::vector<format::Bytes> told = team_.together(
        [&] { return team_.leads() ? (start_ = prepare(room)).encode() : format::Bytes(); });
    team_.all_do([&] {
      if (team_.leads()) return;
      start_ = Start::decode(told.front());
      plan_ = make_plan(job_.game, job_.settings, start_.budget, start_.shard_cells);
      plan_.drops_shards = start_.drops_shards;
    });
  }

  // Refuses all that can be refused before any work.
  Start prepare(const Room& room) {
    if (job_.keep_table) check_destination(job_);
    Forecast forecast = foresee(job_, room);
    Start start;
    if (forecast.needs_file) {
      start = take_partial_file(forecast.plan);
      Job resumed = job_;
      resumed.needs_full_table = !start.drops_shards;
      if (!start.finished.empty()) forecast = foresee(resumed, room, start.shard_cells);
    }
    refuse_shortfall(job_.game, shortfall(forecast));
    plan_ = forecast.plan;
    if (is_compact() && plan_.shard_cells != 0)
      check_disposable(PartialFile(job_.path, Role::second));
    if (plan_.shard_cells != 0 && !start.has_shard_files()) check_no_shard_folder(job_.path);
    observer_.planned(forecast);
    return {plan_.shard_cells,   std::move(start.shards), plan_.budget,
            forecast.needs_file, plan_.drops_shards,      std::move(start.finished)};
  }

  Start take_partial_file(const Plan& plan) {
    Start found = recover(file_.emplace(job_.path, Role::owner), job_, note_of(plan), observer_);
    if (found.finished.empty()) observer_.disposable();
    return found;
  }

  void solve_without_file() {
    table_ = solve_in_memory(plan_, observer_);
    observer_.solved(*table_, nullptr);
  }

  void write_compact_directly() {
    file_->start_afresh();
    publish(*file_, solve_compact(plan_, *file_, observer_));
  }

  void write_shard_by_shard() {
    try {
      team_.lead([&] { begin_file(); });
      if (uses_shard_files()) {
        team_.all_do([&] { open_shard_files(); });
        solve_into_files(*shard_files_, *writer_, start_.finished, plan_, team_, observer_);
      } else {
        team_.lead([&] { solve_shards(*writer_, plan_, observer_, [&] { checkpoint(); }); });
      }
      team_.lead([&] { plan_.drops_shards ? finish_from_remains() : finish(); });
    } catch (const Failure& failure) {
      if (!resumable_) throw;
      throw Failure(failure.status,
                    failure.what() +
                        ("\nThe finished shards are kept in " + file_->path().string()) +
                        (plan_.drops_shards ? " and its folder of shards" : "") +
                        ", and the same command carries on from there.");
    }
  }

  void open_books() {
    writer_.emplace(*file_, plan_.description, note_of(plan_));
    for (const ShardReport& shard : start_.shards) writer_->add_shard(shard);
  }

  // What follows the shards of an earlier run is cut off.
  void begin_file() {
    open_books();
    if (start_.finished.empty()) file_->start_afresh();
    writer_->write_head();
    if (start_.finished.empty() && !uses_shard_files()) return;
    checkpoint();
    file_->truncate(writer_->end());
    if (!uses_shard_files()) return;
    file_->sync();  // for the other ranks, and since it alone says whose the folder is
    std::filesystem::create_directory(shard_folder(job_.path));
    sync_folder(folder_of(file_->path()));
  }

  void open_shard_files() {
    if (!team_.leads()) {
      file_.emplace(job_.path, Role::guest);
      open_books();
    }
    shard_files_.emplace(*writer_, job_.path);
  }

  void checkpoint() {
    if (plan_.shard_cells == 0) return;
    file_->keep_on_failure(resumable_ = true);
    observer_.resumable();
  }

  void finish() {
    if (shard_files_) {
      file_->sync();
      clear_shard_folder(job_.path);
    }
    writer_->finish();
    if (!is_compact()) return publish(*file_, nullptr);
    const TablePtr full = open(*file_);
    publish_compact(full, [&](Output& compact) {
      write_compact(full->file(), plan_.settings, compact,
                    [&](double) { observer_.progressed(1); });
    });
  }

  void finish_from_remains() {
    if (is_compact()) {
      publish_compact(nullptr, [&](Output& compact) {
        write_compact(*shard_files_, plan_.settings, compact, [&] { observer_.progressed(1); });
      });
    } else {
      table_ = table_of_results(*shard_files_);
      observer_.solved(*table_, nullptr);
    }
    clear_shard_folder(job_.path);
    file_->keep_on_failure(false);
  }

  void publish_compact(const TablePtr& full, const std::function<void(Output&)>& write) {
    PartialFile compact(job_.path, Role::second);
    check_disposable(compact);
    compact.start_afresh();
    write(compact);
    publish(compact, full);
  }

  void convert(const reader::Table& full) {
    check_destination(job_);
    check_disposable(file_.emplace(job_.path, Role::owner));
    observer_.disposable();
    file_->start_afresh();
    observer_.started(0, 1, 0);
    Settings settings = job_.settings;
    settings.threads =
        std::min(settings.threads != 0 ? settings.threads : default_threads(), allowed_threads());
    const auto size = static_cast<double>(full.info().file_bytes);
    full.check([&](uint64_t done) {
      observer_.progressed(kCheckShare * static_cast<double>(done) / size);
    });
    write_compact(full.file(), settings, *file_, [&](double done) {
      observer_.progressed(kCheckShare + (1 - kCheckShare) * done);
    });
    publish(*file_, job_.from);
  }

  TablePtr open(const PartialFile& file) const {
    return std::make_shared<const reader::Table>(file.as_table(), job_.path.string(),
                                                 reader::Options{});
  }

  // A table that is not kept stays open without a name.
  void publish(PartialFile& file, const TablePtr& full) {
    table_ = open(file);
    observer_.solved(*table_, full.get());
    if (job_.keep_table) {
      check_destination(job_);  // a file may have appeared during the run
      file.publish();
    }
    file_->keep_on_failure(false);
  }

  const Job& job_;
  Observer& observer_;
  Team& team_;
  Start start_;
  Plan plan_;
  std::optional<PartialFile> file_;
  std::optional<TableWriter> writer_;
  std::optional<ShardFiles> shard_files_;
  bool resumable_ = false;
  TablePtr table_;
};

}  // namespace

void check_destination(const Job& job) {
  check_writable(job.path);
  if (job.keep_table && !job.force) check_replaceable(job.path, job.game, job.settings.solve_up_to);
}

TablePtr generate(const Job& job, Observer& observer, Team& team) {
  check_settings(job.game, job.settings);
  return Run(job, observer, team).carry_out();
}

}  // namespace crossdot
