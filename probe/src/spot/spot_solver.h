// Answers positions of a dot game by solving them, and keeps what it has solved within a bound.
#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>

#include "spot/solution.h"
#include "system/per_process.h"

namespace crossdot {

// Any number of threads may use one. They solve side by side as far as the bound allows.
class SpotSolver {
 public:
  static constexpr size_t kDefaultBytes = size_t{64} << 20;

  // The game must outlive it. With `solves_board`, it solves all of the board once its positions
  // have taken as long as that would.
  SpotSolver(const Game& game, uint64_t max_bytes, bool solves_board = true);

  // The most dots whose solution fits in the bound.
  int most_dots() const { return most_dots_; }

  // No position may have more than most_dots().
  std::vector<Value> values(std::span<const Mask> positions);

  // Solves the subsets of a position now, because many of them are about to be asked for.
  void prepare(Mask dots) { values({&dots, 1}); }

  // Does other work that needs all the memory.
  void lend_memory(const std::function<void()>& work);

  // The work done so far, in positions.
  uint64_t solved() const;

 private:
  // One solve, and the places in a batch of the positions that it answers.
  struct Task {
    Mask dots;
    std::vector<size_t> places;
    bool is_kept = true;  // otherwise it only looks for a winning move of its one position
  };

  // A thread that waits for room. Another's solve may answer it first.
  struct Waiter {
    Mask dots;
    std::function<void(const Solution&)> answer;
    bool answered = false;
    std::condition_variable turn{};
  };

  struct Shared {
    std::mutex mutex;
    std::list<Solution> kept;  // the one used last comes first
    std::list<Waiter*> queue;  // in the order of arrival, so that small solves starve no large one
    uint64_t kept_bytes = 0, solving_bytes = 0;
    uint64_t solved = 0;

    const Solution* find(Mask position);
    void wake_first() const;
  };

  uint64_t bytes_of(Mask dots) const { return subsets_of(game_, dots).bytes(); }
  std::vector<Task> plan(std::span<const Mask> positions, std::vector<size_t> places) const;
  void run(Waiter waiter);
  Value outcome_alone(Mask dots);
  bool with_room(Waiter& waiter, uint64_t bytes, std::unique_lock<std::mutex>& lock,
                 const std::function<void()>& work);
  void forget_oldest(Shared& shared) const;

  const Game& game_;
  uint64_t max_bytes_;
  bool solves_board_;
  int most_dots_ = 0;
  PerProcess<Shared> shared_;
};

}  // namespace crossdot
