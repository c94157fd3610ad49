#include "tbgen/report.h"

#include <iostream>

#include "board/units.h"
#include "common/table.h"
#include "solver/dots/kernel.h"
#include "solver/machine.h"
#include "solver/output/partial_file.h"
#include "solver/shard_plan.h"

namespace crossdot {
namespace {

void print_field(std::string label, const std::string& value) {
  label.resize(19, ' ');
  std::cout << label << value << '\n';
}

std::string counted(uint64_t count, const std::string& noun) {
  return format_count(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string game_title(const Game& game) {
  const std::string arguments = rule_arguments(game.rules, game.board.lattice);
  return game.board.name + (arguments.empty() ? " " + game.rules.game : arguments);
}

std::string workers(const Plan& plan, int ranks) {
  const std::string threads = counted(plan.settings.threads, "thread");
  return ranks == 1 ? threads : counted(ranks, "rank") + " of " + threads;
}

std::string solver_name(const Plan& plan) {
  if (plan.description.is_mnk()) return "retrograde";
  if (plan.settings.solver == Solver::plain) return "plain";
  return std::string("fast (") + find_kernel(plan.settings.instruction_set).name + ")";
}

std::string expected_time(const Estimate& estimate) {
  return estimate.seconds == 0 ? "seconds at most" : "about " + format_seconds(estimate.seconds);
}

}  // namespace

void PlanPrinter::planned(const Plan& plan, const Estimate& estimate) {
  const format::Description& d = plan.description;
  print_field("game", game_title(game_));
  print_field("table", path_);
  print_field("cells",
              std::to_string(d.cells()) + " (" + std::to_string(d.block_cells) + " in a block)");
  print_field(d.is_mnk() ? "lines" : "moves", format_count(d.masks.size()));
  print_field("symmetries", std::to_string(d.symmetry_count()));
  print_field("solver", solver_name(plan) + ", " + workers(plan, ranks_));
  print_field("shards", plan.shard_cells == 0
                            ? "1 (in memory)"
                            : format_count(ShardPlan(d, plan.shard_cells).shards().size()) + " (" +
                                  counted(plan.shard_cells, "shard cell") + ")");
  print_field("decoded size", format_bytes(plan.decoded_bytes));
  print_field("memory", "at most " + format_memory(plan.memory_bytes));
  print_field("disk", "about " + format_bytes(estimate.disk_bytes));
  print_field("time", expected_time(estimate));
}

void RunReport::disposable() { when_interrupted(InterruptGuard::Action::remove_file); }

void RunReport::planned(const Plan& plan, const Estimate& estimate) {
  plan_ = "Solving " + game_title(game_) + " with " + workers(plan, ranks_) + ": memory at most " +
          format_memory(plan.memory_bytes) + ", disk about " + format_bytes(estimate.disk_bytes) +
          ", time " + expected_time(estimate);
}

void RunReport::started(size_t finished_shards, size_t shards, double done) {
  if (quiet_) return;
  std::cerr << plan_ << (shards > 1 ? ", in " + counted(shards, "shard") : "") << '\n';
  if (finished_shards != 0) {
    std::cerr << "Resuming from " << partial_path(path_).string() << ": " << finished_shards
              << " of " << counted(shards, "shard") << " done\n";
  }
  bar_.emplace(game_.board.name, done);
}

void RunReport::resumable() {
  resumable_ = true;
  when_interrupted(InterruptGuard::Action::say_how_to_resume);
}

void RunReport::when_interrupted(InterruptGuard::Action action) {
  if (guard_) {
    guard_->set(action);
  } else {
    guard_.emplace(partial_path(path_), action);
  }
}

void RunReport::progressed(double done) {
  if (bar_) bar_->update(done);
}

void RunReport::finished() {
  bar_.reset();
  guard_.reset();
  if (quiet_) return;
  const Table table(path_, 1);
  const crossdot_info& info = table.info();
  const bool mnk = game_.rules.family == Family::mnk;
  const auto bytes = static_cast<double>(info.file_bytes);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;

  print_field("table", path_);
  print_field(mnk ? "empty board" : "full board",
              outcome_word(table.value(mnk ? 0 : game_.board.full()).outcome));
  print_field("positions", format_count(info.positions));
  if (mnk) print_field("won positions", format_count(info.wins));
  print_field("lost positions", format_count(info.losses));
  if (mnk) print_field("drawn positions", format_count(info.draws));
  print_field("size", format_bytes(bytes));
  print_field("bits per position", format_figure(8 * bytes / static_cast<double>(info.positions)));
  print_field("time", format_seconds(time.count()));
  print_field("peak memory", format_memory(static_cast<double>(peak_memory())));
}

std::string RunReport::advice() const {
  if (!resumable_) return "";
  return "\nThe finished shards are kept in " + partial_path(path_).string() +
         ", and the same command carries on from there.";
}

}  // namespace crossdot
