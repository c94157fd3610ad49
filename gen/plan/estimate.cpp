#include "plan/estimate.h"

#include <chrono>
#include <cmath>
#include <numeric>

#include "plan/effort.h"
#include "run/generate.h"

namespace crossdot {
namespace {

// The trial has at least this many cells fewer than the board, so it is a small part of the run.
constexpr int kCellsLeftOut = 10;
// With fewer cells than this, a trial would measure little but its own set-up.
constexpr int kMinTrialCells = 19;
// With more shard cells, listing the shards is slow. Each then loads about one for every cell.
constexpr int kMaxListedShardCells = 16;

// As many cells as take some milliseconds.
int trial_cells(const Game& game, const Settings& settings) {
  const int cells = game.board.size();
  if (game.rules.family == Family::mnk) return cells > 16 ? 14 : 0;
  const bool slow = settings.solver == Solver::plain || settings.level > 3;
  const int trial = std::min(cells - kCellsLeftOut, slow ? kMinTrialCells : 25);
  return trial >= kMinTrialCells ? trial : 0;
}

}  // namespace

double sharding_cost(const Plan& plan) {
  if (plan.shard_cells > kMaxListedShardCells) return block_effort(plan.shard_cells);
  const std::vector<double> efforts =
      shard_efforts(plan.description, ShardPlan(plan.description, plan.shard_cells));
  return std::accumulate(efforts.begin(), efforts.end(), 0.0);
}

Estimate estimate_run(const Game& game, const Plan& plan, int ranks) {
  const double directory =
      static_cast<double>(plan.description.pages()) * format::kDirectoryEntrySize;
  const int cells = trial_cells(game, plan.settings);
  if (cells == 0) return {plan.decoded_bytes / 2 + directory, 0};

  Board corner = game.board;
  corner.cells.resize(cells);
  Settings settings = plan.settings;
  settings.threads = 1;
  settings.min_shard_cells = 0;
  const auto start = std::chrono::steady_clock::now();
  const Plan trial = make_plan(make_game(corner, game.rules), settings, UINT64_MAX);
  const auto size = static_cast<double>(generate_in_memory(trial).size());
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

  // With more cells, a smaller share of the positions is lost, and each has more moves. The
  // exponents are empirical: for 8x5 and 7x6 the size is right to 2%, and the time within a factor
  // of 2.
  const double growth = static_cast<double>(game.board.size()) / cells;
  double scale = plan.decoded_bytes / trial.decoded_bytes;
  const double disk = size * scale * std::pow(growth, -0.6) + directory;
  if (settings.solver == Solver::plain) {
    scale = std::ldexp(1, game.board.size() - cells);
  }
  const int workers = plan.settings.threads * (plan.shard_cells != 0 ? ranks : 1);
  return {disk, time.count() * scale * std::pow(growth, 0.5) * sharding_cost(plan) / workers};
}

}  // namespace crossdot
