// The bit-parallel solver. It solves a shard page by page, and each block from its successors.
#include <algorithm>
#include <deque>
#include <numeric>

#include <atomic>
#include <cstdint>
#include <vector>
#include "solve/dots/workbench.h"
#include "solve/shard_solver.h"

namespace crossdot {
namespace {

// Lets a block start as soon as its successors are finished, so that no thread waits for a level.
// Gate 0 is always open. The others start closed.
class Gates {
 public:
  explicit Gates(size_t count) : open_(count + 1) { open_[0] = 1; }

  void open(size_t gate) {
    open_[gate] = 1;
    open_[gate].notify_all();
  }

  void open_all() {
    for (size_t gate = 0; gate < open_.size(); ++gate) open(gate);
  }

  // Sleeps while it is closed.
  void pass(size_t gate) const {
    if (open_[gate].load(std::memory_order_acquire) == 0) open_[gate].wait(0);
  }

 private:
  std::vector<std::atomic<int>> open_;  // the size that the system can wait on
};

// The outer moves of a shard, by the stored shard that they lead into, which may be itself.
std::map<Mask, std::vector<uint32_t>> moves_by_target(const ShardPlan& plan,
                                                      const BlockMoves& moves, Mask shard) {
  std::map<Mask, std::vector<uint32_t>> targets{{shard, {}}};
  for (uint32_t index = 0; index < moves.outer.size(); ++index) {
    const Mask part = plan.shard_of(moves.outer[index].key_part);
    if (!contains(shard, part)) continue;
    targets[plan.stand_in(shard ^ part)].push_back(index);
  }
  return targets;
}

// An outer move, and the shard that it leads into.
struct Route {
  Mask key_part;
  uint32_t move;
  const ShardBlocks* into;
};

// One for each thread.
class alignas(64) BlockSolver {
 public:
  BlockSolver(const BlockProgram& program, const ShardJob& job, const ShardBlocks& shard)
      : program_(program),
        cache_(job.cache),
        shard_(shard),
        bench_(program),
        won_(program),
        lost_(program),
        legal_(program.moves.outer.size() + 1) {
    if (program.description.game.rules.value != ValueKind::outcome) numbers_.emplace(bench_);
  }

  // Notes in each block of a page what these moves into other shards win. Unless it was `gathered`
  // into before, it may hold anything.
  void gather_page(const StoredPage& page, std::span<const Route> routes, bool gathered) {
    for (const Mask key : shard_.keys(page)) {
      find_successors(key, routes, successors_);
      if (numbers_) {
        numbers_->gather(key, successors_, cache_.rows(shard_.index(key)));
      } else {
        if (!gathered) bench_.clear(shard_.block(key));
        bench_.gather(successors_, shard_.block(key));
      }
    }
  }

  // The routes are all that were not `gathered`. Inside a page a move only makes the key smaller,
  // and so does a symmetry: ascending order will do.
  void solve_page(const StoredPage& page, std::span<const Route> routes, bool gathered,
                  Gates& gates, const BlockSink& out) {
    const std::vector<Mask> keys = shard_.keys(page);
    find_successors(keys.front(), routes, upcoming_);
    for (size_t i = 0; i < keys.size(); ++i) {
      std::swap(successors_, upcoming_);
      upcoming_.clear();
      if (i + 1 < keys.size()) find_successors(keys[i + 1], routes, upcoming_);
      for (const Successor& successor : successors_) gates.pass(successor.gate);

      const size_t index = shard_.index(keys[i]);
      Word* const block = shard_.at(index);
      if (numbers_) {
        *shard_.numbers(index) =
            numbers_->solve(keys[i], successors_, gathered ? cache_.rows(index) : nullptr, block);
      } else {
        solve_outcomes(keys[i], gathered, block);
      }
      gates.open(index + 1);
      if (out) out(keys[i], numbers_ ? numbers_->bytes(block) : outcome_bytes());
    }
  }

  // Reads a page of a finished shard from its file.
  void load_page(reader::BlockReader& reader, uint64_t page, const format::DirectoryEntry& entry,
                 const ShardBlocks& shard) {
    reader.read_page(page, entry, [&](Mask key, format::ByteView frame) {
      if (numbers_) {
        *shard.numbers(shard.index(key)) =
            numbers_->load(key, reader.planes(frame), shard.block(key));
        return;
      }
      std::fill_n<Word*>(lost_, kMaxLanes, 0);  // the spare positions, if there are any
      reader.decode(frame, {lost_.bytes(), program_.description.max_block_bytes()});
      bench_.reorder(program_.schedule.from_file, lost_, {}, shard.block(key));
    });
  }

  format::Counts counts() const { return bench_.counts(); }

 private:
  void solve_outcomes(Mask key, bool gathered, Word* block) {
    if (gathered) {
      bench_.copy(block, won_);
    } else {
      bench_.clear(won_);
    }
    bench_.gather(successors_, won_);
    bench_.add_spare(won_);
    if (!program_.description.game.rules.normal) bench_.add_stuck(key, won_);
    program_.kernel.settle(program_.schedule, won_, lost_, upcoming_);
    bench_.copy(lost_, block);
    bench_.count(key, lost_);
  }

  // Those of the block that was solved last, as the file has them.
  format::ByteView outcome_bytes() {
    program_.kernel.reorder(program_.schedule, program_.schedule.to_file, lost_, {}, lost_, won_,
                            {});
    return {won_.bytes(), program_.description.max_block_bytes()};
  }

  // Without branches on the key, which no processor can predict.
  void find_successors(Mask key, std::span<const Route> routes, std::vector<Successor>& found) {
    size_t legal = 0;
    for (const Route& route : routes) {
      legal_[legal] = &route;
      legal += contains(key, route.key_part) ? 1 : 0;
    }

    const KeySpace::Images images = program_.keys.images(key);
    std::array<size_t, format::kMaxSymmetries> place{};
    unsorted_.clear();
    for (const Route* route : std::span(legal_).first(legal)) {
      const auto [stored, symmetry] =
          program_.keys.canonical(images, program_.moves.outer[route->move].images);
      const size_t index = route->into->index(stored);
      unsorted_.push_back({route->into->at(index), route->into->numbers(index), route->move,
                           symmetry,
                           static_cast<uint32_t>(route->into == &shard_ ? index + 1 : 0)});
      ++place[symmetry];
    }
    std::exclusive_scan(place.begin(), place.end(), place.begin(), size_t{0});
    found.resize(legal);
    for (const Successor& successor : unsorted_) found[place[successor.symmetry]++] = successor;
  }

  const BlockProgram& program_;
  const ShardCache& cache_;
  const ShardBlocks& shard_;
  Workbench bench_;
  std::optional<NumberSolver> numbers_;  // for more than outcomes
  Space won_, lost_;
  std::vector<const Route*> legal_;
  std::vector<Successor> unsorted_, successors_, upcoming_;
};

}  // namespace

format::Counts solve_dots_fast(const ShardJob& job, PageTarget& out) {
  const int threads = job.settings.threads;
  const BlockProgram program(job.plan, job.settings.instruction_set);
  const auto moves_into = moves_by_target(job.plan, program.moves, job.shard);
  std::vector<Mask> targets;
  for (const auto& target : moves_into) {
    if (target.first != job.shard) targets.push_back(target.first);
  }
  const ShardBlocks& blocks = job.cache.begin(job.shard, targets);
  std::stable_partition(targets.begin(), targets.end(),
                        [&](Mask target) { return job.cache.has(target); });
  std::deque<BlockSolver> solvers;
  for (int thread = 0; thread < threads; ++thread) solvers.emplace_back(program, job, blocks);

  const double total_effort =
      static_cast<double>(blocks.size()) * block_effort(static_cast<double>(targets.size()));
  std::atomic<double> effort = 0;
  const auto advance = [&](const StoredPage& page, double each) {
    job.progress((effort += page.blocks.count() * each) / total_effort);
  };

  std::vector<Route> routes;
  const auto add_routes = [&](const ShardBlocks& into) {
    for (const uint32_t move : moves_into.at(into.shard()))
      routes.push_back({program.moves.outer[move].key_part, move, &into});
  };
  const auto load = [&](std::span<const Mask> shards) {
    routes.clear();
    for (const ShardCache::Held held : job.cache.hold(shards)) {
      add_routes(*held.blocks);
      if (held.is_loaded) continue;
      reading_back([&] {
        const StoredShard stored = job.open(held.blocks->shard());
        std::deque<reader::BlockReader> readers;
        for (int thread = 0; thread < threads; ++thread) readers.emplace_back(stored.container);
        parallel_for(threads, stored.pages.size(), [&](size_t i, int thread) {
          solvers[thread].load_page(readers[thread], held.blocks->pages()[i].number,
                                    stored.pages[i], *held.blocks);
        });
      });
    }
  };

  // The moves into as many other shards as fit are made with the shard's own. Any more come first.
  std::span<const Mask> rest = targets;
  bool gathered = false;
  for (; rest.size() > job.cache.room(); gathered = true) {
    const size_t count = std::min(job.cache.room(), rest.size() - job.cache.room());
    load(rest.first(count));
    job.cache.make_rows();
    parallel_for(threads, blocks.pages().size(), [&](size_t index, int thread) {
      solvers[thread].gather_page(blocks.pages()[index], routes, gathered);
      advance(blocks.pages()[index], kLoadEffort * static_cast<double>(count));
    });
    rest = rest.subspan(count);
  }
  load(rest);
  add_routes(blocks);

  Gates gates(blocks.size());
  const auto solve = [&](const StoredPage& page, int thread, const BlockSink& sink) {
    solvers[thread].solve_page(page, routes, gathered, gates, sink);
    advance(page, block_effort(static_cast<double>(rest.size())));
  };
  out.build(blocks.pages(), solve, [&] { gates.open_all(); });
  format::Counts counts(program.description.cells());
  for (const BlockSolver& solver : solvers) counts += solver.counts();
  return counts;
}

}  // namespace crossdot
