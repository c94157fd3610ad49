// One search that many questions and threads share, and how they divide an effort.
#pragma once

#include <mutex>

#include "search/search.h"
#include "system/per_process.h"

namespace crossdot {

// The positions that the search may visit for one question.
struct Allowance {
  uint64_t total;
  // A short look at each position is granted even past the total, up to as much again. It finds
  // what the search has learnt already, such as the move that won the position before.
  bool grants_a_look = false;
  uint64_t spent = 0;
};

class Searcher {
 public:
  // About a minute on one core, and the memory that so long a search can use.
  static constexpr uint64_t kDefaultEffort = 300'000'000, kDefaultBytes = uint64_t{1} << 30;

  explicit Searcher(uint64_t bytes, search::Budget::Progress progress = nullptr)
      : bytes_(bytes), progress_(std::move(progress)) {}

  struct Wanted {
    const Rules& rules;
    std::function<std::vector<Board>(size_t)> dots;  // for each value
    size_t most_dots;
    bool until_lost;
  };

  // Finds the values that are unknown, as far as the allowance goes.
  void fill(std::span<Value> values, const Wanted& wanted, Allowance& allowance);

  // Why it last gave no answer.
  search::Limit limit() const { return limit_; }

 private:
  struct Shared {
    std::mutex mutex;
    std::optional<search::Search> search;
  };

  uint64_t bytes_;
  search::Budget::Progress progress_;
  PerProcess<Shared> shared_;
  std::atomic<search::Limit> limit_ = search::Limit::effort;
};

}  // namespace crossdot
