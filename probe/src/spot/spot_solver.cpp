#include "spot/spot_solver.h"

#include <algorithm>

namespace crossdot {
namespace {

// Each position that is asked for is looked for in all of them.
constexpr size_t kMaxKept = 64;
// Setting up a solve takes about as long as solving this many positions.
constexpr uint64_t kSetUp = 1 << 15;
// So few solves of a batch are worth keeping, since the next batch may be among their subsets.
constexpr size_t kFewTasks = 8;
// Comparing two masks takes about as long as solving this many positions.
constexpr uint64_t kCompare = 16;

uint64_t cost(Mask dots) { return bit(std::popcount(dots)) + kSetUp; }

}  // namespace

SpotSolver::SpotSolver(const Game& game, uint64_t max_bytes, bool solves_board)
    : game_(game), max_bytes_(max_bytes), solves_board_(solves_board) {
  while (most_dots_ < std::min(game.cells(), 40) && bytes_of(low_bits(most_dots_ + 1)) <= max_bytes)
    ++most_dots_;
}

std::vector<Value> SpotSolver::values(std::span<const Mask> positions) {
  std::vector<Value> values(positions.size());
  std::vector<size_t> unknown;
  {
    Shared& shared = shared_.get();
    const std::lock_guard lock(shared.mutex);
    for (size_t i = 0; i < positions.size(); ++i) {
      if (const Solution* solution = shared.find(positions[i])) {
        values[i] = solution->value(positions[i]);
      } else {
        unknown.push_back(i);
      }
    }
  }
  if (unknown.empty()) return values;
  for (const Task& task : plan(positions, std::move(unknown))) {
    if (!task.is_kept) {
      values[task.places[0]] = outcome_alone(task.dots);
      continue;
    }
    run({task.dots, [&](const Solution& solution) {
           for (const size_t place : task.places) values[place] = solution.value(positions[place]);
         }});
  }
  return values;
}

uint64_t SpotSolver::solved() const {
  const std::lock_guard lock(shared_.get().mutex);
  return shared_.get().solved;
}

const Solution* SpotSolver::Shared::find(Mask position) {
  const auto found = std::find_if(kept.begin(), kept.end(), [&](const Solution& solution) {
    return contains(solution.dots(), position);
  });
  if (found == kept.end()) return nullptr;
  kept.splice(kept.begin(), kept, found);
  return &*found;
}

void SpotSolver::Shared::wake_first() const {
  if (!queue.empty()) queue.front()->turn.notify_one();
}

// The position with the most dots is solved first, and answers its subsets among the others. But
// one solve of all their dots may be cheaper, as it is for the successors of a position.
std::vector<SpotSolver::Task> SpotSolver::plan(std::span<const Mask> positions,
                                               std::vector<size_t> places) const {
  std::sort(places.begin(), places.end(), [&](size_t a, size_t b) {
    return std::pair(std::popcount(positions[b]), a) < std::pair(std::popcount(positions[a]), b);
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
  if (solves_board_ && game_.cells() <= most_dots_ && cost(board) <= solved() + apart)
    return {{board, std::move(places)}};
  const uint64_t together = std::popcount(all) <= most_dots_ ? cost(all) : UINT64_MAX / 2;
  if (game_.rules.value == ValueKind::outcome && tasks.size() > kFewTasks) {
    // A solve that stops at the first winning move takes about 0.6 as long. And for each position,
    // one large solve takes half as long again as small ones that the cache holds.
    std::vector<Task> alone;
    uint64_t work = 0;
    for (const size_t place : places) {
      const Mask dots = positions[place];
      alone.push_back({dots, {place}, std::popcount(dots) < kFewestInPlace});
      work += alone.back().is_kept ? cost(dots) : cost(dots) / 5 * 3;
    }
    if (work < std::min(apart, together / 2 * 3)) return alone;
  }
  return together <= apart ? std::vector<Task>{{all, std::move(places)}} : tasks;
}

// False if another thread's solve answered the waiter first. The work is done without the lock.
bool SpotSolver::with_room(Waiter& waiter, uint64_t bytes, std::unique_lock<std::mutex>& lock,
                           const std::function<void()>& work) {
  if (bytes > max_bytes_) throw Failure(CROSSDOT_TOO_LARGE, "the solve does not fit in its memory");
  Shared& shared = shared_.get();
  const auto place = shared.queue.insert(shared.queue.end(), &waiter);
  waiter.turn.wait(lock, [&] {
    return waiter.answered ||
           (shared.queue.front() == &waiter && bytes <= max_bytes_ - shared.solving_bytes);
  });
  shared.queue.erase(place);
  shared.wake_first();
  if (waiter.answered) return false;

  shared.solving_bytes += bytes;
  while (shared.kept_bytes > max_bytes_ - shared.solving_bytes) forget_oldest(shared);
  lock.unlock();
  std::exception_ptr error;
  try {
    work();
  } catch (...) {
    error = std::current_exception();
  }
  lock.lock();
  shared.solving_bytes -= bytes;
  shared.wake_first();
  if (error) std::rethrow_exception(error);
  return true;
}

void SpotSolver::lend_memory(const std::function<void()>& work) {
  Waiter never_answered{~Mask{0}, nullptr};
  std::unique_lock lock(shared_.get().mutex);
  with_room(never_answered, max_bytes_, lock, work);
}

Value SpotSolver::outcome_alone(Mask dots) {
  std::vector<Mask> asked = game_.successors(dots);
  asked.push_back(dots);
  Value value = kUnknown;
  Waiter waiter{dots, [&](const Solution& solution) { value = solution.value(dots); }};
  std::unique_lock lock(shared_.get().mutex);
  with_room(waiter, bytes_of(dots) / 2, lock, [&] {
    value = solve_in_place(subsets_of(game_, dots), asked, asked.size() - 1).back();
  });
  shared_.get().solved += cost(dots) / 2;
  return value == kUnknown ? Value{CROSSDOT_WIN} : value;
}

void SpotSolver::run(Waiter waiter) {
  Shared& shared = shared_.get();
  std::unique_lock lock(shared.mutex);
  if (const Solution* solution = shared.find(waiter.dots)) return waiter.answer(*solution);
  const uint64_t bytes = bytes_of(waiter.dots);
  std::list<Solution> fresh;
  const auto solve = [&] { waiter.answer(fresh.emplace_back(subsets_of(game_, waiter.dots))); };
  if (!with_room(waiter, bytes, lock, solve)) return;

  // Before the next solve can push this one out.
  for (Waiter* other : shared.queue) {
    if (other->answered || !contains(waiter.dots, other->dots)) continue;
    other->answer(fresh.front());
    other->answered = true;
    other->turn.notify_one();
  }
  shared.solved += cost(waiter.dots);
  shared.kept_bytes += bytes;
  shared.kept.splice(shared.kept.begin(), fresh);
  if (shared.kept.size() > kMaxKept) forget_oldest(shared);
}

void SpotSolver::forget_oldest(Shared& shared) const {
  shared.kept_bytes -= bytes_of(shared.kept.back().dots());
  shared.kept.pop_back();
}

}  // namespace crossdot
