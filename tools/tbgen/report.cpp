#include "tbgen/report.h"

#include <csignal>
#include <iostream>

#include "cli/summary.h"
#include "cli/units.h"
#include "plan/shard_plan.h"
#include "solve/dots/kernel.h"
#include "system/machine.h"
#include "tbgen/json.h"
#include "write/partial_file.h"

namespace crossdot {
namespace {

void print_field(const char* label, const std::string& value) {
  std::cout << format_field(label, value);
}

std::string game_title(const Game& game) {
  const std::string arguments = rule_arguments(game.rules, game.board.lattice);
  return game.board.name + (arguments.empty() || game.rules.own ? " " + game.rules.game : "") +
         arguments;
}

std::string workers(const Plan& plan, int ranks) {
  const std::string threads = counted(plan.settings.threads, "thread");
  return ranks == 1 ? threads : counted(ranks, "rank") + " of " + threads;
}

std::string solver_name(const Plan& plan) {
  if (plan.description.family == Family::mnk) return "retrograde";
  if (plan.settings.solver == Solver::plain) return "plain";
  return std::string("fast (") + find_kernel(plan.settings.instruction_set).name + ")";
}

std::string zstd_name(unsigned version) {
  return "zstd " + std::to_string(version / 10000) + "." + std::to_string(version / 100 % 100) +
         "." + std::to_string(version % 100);
}

}  // namespace

void refuse_unless_it_fits(const Job& job, const Plan& plan, const Estimate& estimate) {
  std::string needs;
  if (plan.memory_bytes > static_cast<double>(plan.budget)) {
    needs = format_memory(plan.memory_bytes) + " of memory, but " +
            (plan.budget == plan.settings.memory ? "--memory allows " : "this machine can spare ") +
            format_memory(static_cast<double>(plan.budget));
  }
  std::error_code absent;
  const uint64_t written = std::filesystem::file_size(partial_path(job.path), absent);
  const double disk = static_cast<double>(free_disk(partial_path(job.path))) +
                      (absent ? 0 : static_cast<double>(written));
  if (estimate.disk_bytes > disk) {
    needs += (needs.empty() ? "about " : ", and about ") + format_bytes(estimate.disk_bytes) +
             " of disk, but " + format_bytes(disk) + " is free";
  }
  if (!needs.empty()) throw RunError(job.game.board.name + " needs " + needs);
}

RunReport::RunReport(const Job& job, int ranks) : job_(job), ranks_(ranks) {
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size becomes an error, like a full disk
}

void RunReport::print_plan(const Plan& plan, const Estimate& estimate) const {
  const format::Description& d = plan.description;
  print_field("game", game_title(job_.game));
  print_field("table", job_.path);
  print_field("cells",
              std::to_string(d.cells()) + " (" + std::to_string(d.block_cells) + " in a block)");
  print_field(words_of(d.family).masks, format_count(d.masks.size()));
  print_field("symmetries", std::to_string(d.symmetry_count()));
  print_field("solver", solver_name(plan) + ", " + workers(plan, ranks_));
  print_field("shards", plan.shard_cells == 0
                            ? "1 (in memory)"
                            : format_count(ShardPlan(d, plan.shard_cells).shards().size()) + " (" +
                                  counted(plan.shard_cells, "shard cell") + ")");
  if (plan.settings.solve_up_to != 0)
    print_field("stored", "the positions with more than " +
                              std::to_string(plan.settings.solve_up_to) + " dots");
  print_field("decoded size", format_bytes(plan.decoded_bytes));
  print_field("memory", "at most " + format_memory(plan.memory_bytes));
  print_field("disk", "about " + format_bytes(estimate.disk_bytes));
  print_field("time", expected_time(estimate));
}

void RunReport::disposable() { when_interrupted(InterruptGuard::Action::remove_file); }

void RunReport::zstd_differs(unsigned then, unsigned now) {
  if (job_.quiet) return;
  std::cerr
      << partial_path(job_.path).string() << " was begun with " << zstd_name(then)
      << ", and this is " << zstd_name(now)
      << ": the table will have the same values as an unbroken run's, but maybe other bytes\n";
}

void RunReport::planned(const Plan& plan, const Estimate& estimate) {
  if (plan.settings.dry_run) print_plan(plan, estimate);
  refuse_unless_it_fits(job_, plan, estimate);
  plan_ = "Solving " + game_title(job_.game) + " with " + workers(plan, ranks_) +
          ": memory at most " + format_memory(plan.memory_bytes) + ", disk about " +
          format_bytes(estimate.disk_bytes) + ", time " + expected_time(estimate);
}

void RunReport::started(size_t finished_shards, size_t shards, double done) {
  if (job_.quiet) return;
  if (!plan_.empty())
    std::cerr << plan_ << (shards > 1 ? ", in " + counted(shards, "shard") : "") << '\n';
  if (finished_shards != 0) {
    std::cerr << "Resuming from " << partial_path(job_.path).string() << ": " << finished_shards
              << " of " << counted(shards, "shard") << " done\n";
  }
  bar_.emplace(job_.game.board.name, done);
}

void RunReport::resumable() { when_interrupted(InterruptGuard::Action::say_how_to_resume); }

void RunReport::when_interrupted(InterruptGuard::Action action) {
  if (guard_) {
    guard_->set(action);
  } else {
    guard_.emplace(partial_path(job_.path), action);
  }
}

void RunReport::progressed(double done) {
  if (bar_) bar_->update(done);
}

void RunReport::finished() {
  bar_.reset();
  guard_.reset();
  if (job_.quiet && !job_.json && job_.keep_table) return;
  const SourcePtr source = stored_values(job_.path);
  const ValueSource& table = *source;
  if (!job_.keep_table) std::filesystem::remove(job_.path);  // it stays open
  if (job_.json) std::cout << summary_json(table, job_.keep_table);
  if (job_.json || job_.quiet) return;
  const crossdot_info& info = table.table()->info();
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  std::cout << (job_.keep_table ? format_field("table", job_.path)
                                : format_field("game", game_title(job_.game)))
            << summary_fields(table, true);
  print_field("bits per position", format_figure(8 * static_cast<double>(info.file_bytes) /
                                                 static_cast<double>(info.positions)));
  print_field("time", format_seconds(time.count()));
  print_field("peak memory", format_memory(static_cast<double>(peak_memory())));
}

}  // namespace crossdot
