#include "solver/dots/fast_solver.h"

#include <map>

#include "solver/output/compressor.h"
#include "solver/parallel.h"

namespace crossdot {
namespace {

// The outer moves of a shard, by the stored shard that they lead into, which may be itself.
std::map<Mask, std::vector<uint32_t>> moves_by_target(const ShardPlan& plan,
                                                      const BlockMoves& moves, Mask shard) {
  std::map<Mask, std::vector<uint32_t>> targets{{shard, {}}};
  for (uint32_t index = 0; index < moves.outer.size(); ++index) {
    const Mask part = plan.shard_of(moves.outer[index].key_part);
    if (!contains(shard, part)) continue;
    targets[plan.shard_of(plan.keys().canonical(plan.first_key(shard ^ part)).key)].push_back(
        index);
  }
  return targets;
}

}  // namespace

std::vector<double> shard_efforts(const format::Description& description, const ShardPlan& plan) {
  if (plan.shard_cells() == 0) return {1};
  const BlockMoves moves(description, plan.keys());
  std::vector<double> efforts;
  for (const Mask shard : plan.shards()) {
    const auto loads = static_cast<double>(moves_by_target(plan, moves, shard).size() - 1);
    efforts.push_back(plan.share(shard) * block_effort(loads));
  }
  return efforts;
}

FastSolver::FastSolver(const TableWriter& writer, const Settings& settings, Mask shard,
                       Progress progress)
    : program_(writer, settings.instruction_set), blocks_(writer), progress_(std::move(progress)) {
  solvers_.reserve(settings.threads);
  for (int thread = 0; thread < settings.threads; ++thread) solvers_.emplace_back(program_);
  blocks_.assign(shard);
  auto targets = moves_by_target(writer.plan(), program_.moves, shard);
  own_moves_ = std::move(targets.extract(shard).mapped());
  for (const StoredPage& page : blocks_.pages()) {
    total_effort_ += page.blocks.count() * block_effort(static_cast<double>(targets.size()));
  }
  if (targets.empty()) return;

  gathered_ = true;
  ShardBlocks other(writer);
  for (const auto& target : targets) {
    other.assign(target.first);
    parallel_for(settings.threads, other.pages().size(), [&](size_t index, int thread) {
      solvers_[thread].load_page(other.pages()[index], other);
    });
    parallel_for(settings.threads, blocks_.pages().size(), [&](size_t index, int thread) {
      solvers_[thread].gather_page(blocks_.pages()[index], blocks_, target.second, other);
      advance(blocks_.pages()[index], kLoadEffort);
    });
  }
}

std::vector<std::span<const StoredPage>> FastSolver::levels() const {
  std::vector<std::span<const StoredPage>> levels;
  for (std::span<const StoredPage> rest = blocks_.pages(); !rest.empty();) {
    size_t size = 1;
    while (size < rest.size() && std::popcount(rest[size].number) == std::popcount(rest[0].number))
      ++size;
    levels.push_back(rest.first(size));
    rest = rest.subspan(size);
  }
  return levels;
}

void FastSolver::solve_page(const StoredPage& page, int thread, const BlockVisitor& solved) {
  solvers_[thread].solve_page(page, blocks_, own_moves_, gathered_, solved);
  advance(page, 1);
}

format::Counts FastSolver::counts() const {
  format::Counts counts(program_.description.cells());
  for (const BlockSolver& solver : solvers_) counts += solver.counts();
  return counts;
}

void FastSolver::advance(const StoredPage& page, double effort) {
  progress_((effort_ += page.blocks.count() * effort) / total_effort_);
}

format::Counts solve_dots_fast(const TableWriter& writer, const Settings& settings, Mask shard,
                               const PageSink& sink, const Progress& progress) {
  FastSolver solver(writer, settings, shard, progress);
  auto compressors = make_compressors(settings.threads, writer.description(), settings.level);
  for (const std::span<const StoredPage> level : solver.levels()) {
    const auto make_page = [&](size_t index, int thread) {
      const StoredPage& page = level[index];
      PageBuilder builder(writer.container().table_id, page.number, page.blocks.count());
      solver.solve_page(page, thread, [&](Mask key, format::ByteView block) {
        builder.add(key, compressors[thread].compress(block));
      });
      return builder.finish();
    };
    build_pages(settings.threads, level.size(), make_page, sink);
  }
  return solver.counts();
}

}  // namespace crossdot
