#include "spot/spot_solver.h"

#include <algorithm>

namespace crossdot {
namespace {

// Each position that is asked for is looked for in all of them.
constexpr size_t kMaxKept = 64;
// Setting up a solve takes about as long as solving this many positions.
constexpr uint64_t kSetUp = 1 << 14;
// Comparing two masks takes about as long as solving this many positions.
constexpr uint64_t kCompare = 16;

uint64_t cost(Mask dots) { return bit(std::popcount(dots)) + kSetUp; }

}  // namespace

SpotSolver::SpotSolver(const format::Description& game, size_t max_bytes)
    : game_(game), max_bytes_(max_bytes) {
  while (most_dots_ < std::min(game.cells(), 40) && bytes_of(low_bits(most_dots_ + 1)) <= max_bytes)
    ++most_dots_;
  require(bytes_of(low_bits(std::min(game.solve_up_to, game.cells()))) <= max_bytes,
          CROSSDOT_OUT_OF_MEMORY);
}

std::vector<Value> SpotSolver::values(std::span<const Mask> positions) {
  std::vector<Value> values(positions.size());
  std::vector<size_t> unknown;
  {
    const std::lock_guard lock(mutex_);
    for (size_t i = 0; i < positions.size(); ++i) {
      if (const Solution* solution = find(positions[i])) {
        values[i] = solution->value(positions[i]);
      } else {
        unknown.push_back(i);
      }
    }
  }
  if (unknown.empty()) return values;
  for (const Task& task : plan(positions, std::move(unknown))) run(task, positions, values);
  return values;
}

uint64_t SpotSolver::solved() const {
  const std::lock_guard lock(mutex_);
  return solved_;
}

const Solution* SpotSolver::find(Mask position) {
  const auto found = std::find_if(kept_.begin(), kept_.end(), [&](const Solution& solution) {
    return contains(solution.dots(), position);
  });
  if (found == kept_.end()) return nullptr;
  kept_.splice(kept_.begin(), kept_, found);
  return &*found;
}

// The position with the most dots is solved first, and answers its subsets among the others. But
// one solve of all their dots may be cheaper, as it is for the successors of a position.
std::vector<SpotSolver::Task> SpotSolver::plan(std::span<const Mask> positions,
                                               std::vector<size_t> places) const {
  std::stable_sort(places.begin(), places.end(), [&](size_t a, size_t b) {
    return std::popcount(positions[a]) > std::popcount(positions[b]);
  });
  std::vector<Task> tasks;
  std::vector<bool> taken(places.size());
  Mask all = 0;
  uint64_t apart = 0;
  for (size_t first = 0; first < places.size(); ++first) {
    if (taken[first]) continue;
    Task& task = tasks.emplace_back(Task{positions[places[first]], {}});
    const size_t end = std::min<uint64_t>(places.size(), first + cost(task.dots) / kCompare);
    for (size_t i = first; i < end; ++i) {
      if (!contains(task.dots, positions[places[i]]) || taken[i]) continue;
      taken[i] = true;
      task.places.push_back(places[i]);
    }
    all |= task.dots;
    apart += cost(task.dots);
  }

  // Once its parts have taken as long as the whole board would, that ends all solving.
  const Mask board = low_bits(game_.cells());
  if (game_.cells() <= most_dots_ && cost(board) <= solved() + apart)
    return {{board, std::move(places)}};
  if (std::popcount(all) <= most_dots_ && cost(all) <= apart) return {{all, std::move(places)}};
  return tasks;
}

void SpotSolver::run(const Task& task, std::span<const Mask> positions, std::span<Value> values) {
  const size_t bytes = bytes_of(task.dots);
  std::unique_lock lock(mutex_);
  const Solution* solution = find(task.dots);
  for (; solution == nullptr && (bytes > max_bytes_ - bytes_ || kept_.size() >= kMaxKept);
       solution = find(task.dots)) {
    if (kept_.empty()) {
      finished_.wait(lock);
    } else {
      bytes_ -= bytes_of(kept_.back().dots());
      kept_.pop_back();
    }
  }

  if (solution == nullptr) {
    bytes_ += bytes;
    lock.unlock();
    std::list<Solution> fresh;
    std::exception_ptr error;
    try {
      fresh.emplace_back(game_.masks, game_.normal_play != 0, task.dots, game_.value);
    } catch (...) {
      error = std::current_exception();
    }
    lock.lock();
    finished_.notify_all();
    if (error) {
      bytes_ -= bytes;
      std::rethrow_exception(error);
    }
    solved_ += cost(task.dots);
    kept_.splice(kept_.begin(), fresh);
    solution = &kept_.front();
  }
  for (const size_t place : task.places) values[place] = solution->value(positions[place]);
}

}  // namespace crossdot
