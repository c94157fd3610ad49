#include "plan/plan.h"

#include <algorithm>
#include <cmath>

#include "plan/machine.h"
#include "solve/dots/shard_blocks.h"
#include "solve/parallel.h"
#include "system/error.h"
#include "write/compact_writer.h"

namespace crossdot {
namespace {

constexpr double kMiB = 1 << 20;
// The program, its libraries and its small tables.
constexpr double kProcessBytes = 8 * kMiB;
// A thread's stack, zstd contexts and read buffer.
constexpr double kThreadBytes = 1.5 * kMiB;
// A plan leaves room for this many threads, so that a tight budget is not a slow one.
constexpr int kPlannedThreads = 2;
// With more, the shards are so small that the run would do little but load them.
constexpr int kMaxShardCells = 20;
// The frames of an m,n,k table wait in memory, and take at most about this share of its size.
constexpr double kMnkFrameShare = 0.4;

class MemoryModel {
 public:
  MemoryModel(const format::Description& description, const Settings& settings)
      : d_(description), solver_(settings.solver), keys_(d_) {
    const std::vector<double> stored = keys_.stored_by_popcount();
    double previous = 0;
    for (int bits = 0; bits <= d_.key_bits(); ++bits) {
      const double layer = stored[bits] * static_cast<double>(d_.block_bytes(low_bits(bits)));
      decoded_ += layer;
      blocks_ += stored[bits];
      two_layers_ = std::max(two_layers_, layer + previous);
      previous = layer;
    }
    if (settings.solve_up_to != 0) count_kept(compact_description(d_, settings.solve_up_to));
    if (d_.family == Family::dots) schedule_ = Schedule::memory_bytes(BlockMoves(d_, keys_));
  }

  double decoded_bytes() const { return decoded_; }
  double kept_bytes() const { return kept_; }

  double shared_bytes(int shard_cells) const {
    // The writer has an offset for each page, and a shard has a few small structs for each.
    const auto pages = static_cast<double>(d_.pages());
    const double index =
        8 * pages + 256 * std::ldexp(pages, -shard_cells) + std::ldexp(40, shard_cells);
    return kProcessBytes + index + solver_bytes(shard_cells) + (shard_cells == 0 ? kept_ : 0);
  }

  double thread_bytes() const {
    const auto block = static_cast<double>(d_.max_block_bytes());
    if (d_.family == Family::mnk) return kThreadBytes + 20 * block;  // zstd's highest levels
    const auto page = std::ldexp(format::max_frame_size(d_.max_block_bytes()), d_.page_cells);
    return kThreadBytes + 4 * block + std::max((1 + kWaitingPagesPerThread) * page, thinning_);
  }

 private:
  void count_kept(const format::Description& compact) {
    const std::vector<double> stored = KeySpace(compact).stored_by_popcount();
    for (int bits = 0; bits <= compact.key_bits(); ++bits) {
      kept_ += stored[bits] * static_cast<double>(compact.block_bytes(low_bits(bits)));
    }
    // A block, its gaps, its frame and zstd's window, and the pages that are made and that wait.
    const auto block = static_cast<double>(format::max_frame_size(compact.max_block_bytes()));
    thinning_ = 4 * block + std::min(kept_, (1 + kWaitingPagesPerThread) *
                                                std::ldexp(block, compact.page_cells));
  }

  double solver_bytes(int shard_cells) const {
    if (d_.family == Family::mnk) {
      return two_layers_ + kMnkFrameShare * decoded_ + 100 * blocks_ + std::ldexp(3, d_.cells());
    }
    if (solver_ == Solver::plain)
      return std::ldexp(1, d_.cells() - 3) + std::ldexp(8, d_.block_cells);
    // Beside the shard at hand, one of its successors.
    const double blocks = max_shard_blocks(keys_, shard_cells) * (shard_cells == 0 ? 1 : 2);
    return schedule_ + blocks * static_cast<double>(block_words(d_.block_cells) * sizeof(Word));
  }

  const format::Description& d_;
  Solver solver_;
  KeySpace keys_;
  double decoded_ = 0, blocks_ = 0, two_layers_ = 0, schedule_ = 0, kept_ = 0, thinning_ = 0;
};

int choose_shard_cells(const Layout& layout, const Settings& settings, const MemoryModel& model,
                       double room) {
  if (settings.solver == Solver::plain) return 0;
  int best = 0;
  for (const int cells : layout.shard_cell_choices) {
    if (cells > kMaxShardCells) break;
    if (best < settings.min_shard_cells ||
        (model.shared_bytes(best) > room && model.shared_bytes(cells) < model.shared_bytes(best))) {
      best = cells;
    }
  }
  return best;
}

}  // namespace

Plan make_plan(const Game& game, const Settings& settings, uint64_t budget,
               std::optional<int> shard_cells) {
  const Layout layout = choose_layout(game, settings);
  Plan plan{describe(game, layout), settings};
  if (shard_cells.value_or(0) != 0 && settings.solver == Solver::plain) {
    throw RunError("the partial file is in shards, and only --solver fast can carry on with it");
  }
  const MemoryModel model(plan.description, plan.settings);
  const auto room = static_cast<double>(budget);
  plan.shard_cells = shard_cells.value_or(
      choose_shard_cells(layout, settings, model, room - kPlannedThreads * model.thread_bytes()));
  plan.budget = budget;
  plan.decoded_bytes = model.decoded_bytes();
  plan.kept_bytes = model.kept_bytes();

  const double shared = model.shared_bytes(plan.shard_cells);
  const double wanted = std::min(settings.threads != 0 ? settings.threads : default_threads(),
                                 addressable_threads(shared, model.thread_bytes()));
  plan.settings.threads =
      static_cast<int>(std::clamp((room - shared) / model.thread_bytes(), 1.0, wanted));
  plan.memory_bytes = shared + plan.settings.threads * model.thread_bytes();
  return plan;
}

}  // namespace crossdot
