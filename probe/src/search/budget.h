// Counts the positions that a search visits, and ends it when they are too many.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "system/error.h"

namespace crossdot::search {

// Why a search gave no answer.
enum class Limit {
  effort,
  memory,  // for the sums being searched, which cannot be forgotten
  cells,   // a part has more than 64
  moves,   // a part has more than a game may have, even with those that are alike left out
  shapes   // in misere play, too many different parts fit in no rectangle of 64 cells
};

// Ends a search with no answer. It never leaves this folder.
struct GiveUp {
  Limit limit;
};

class Budget {
 public:
  // Told the positions visited and allowed, many times a second. Returns false to cancel.
  using Progress = std::function<bool(uint64_t done, uint64_t total)>;

  explicit Budget(uint64_t positions, Progress progress = nullptr)
      : total_(positions), progress_(std::move(progress)) {}

  uint64_t spent() const { return std::min(spent_, total_); }

  void spend(uint64_t positions) {
    spent_ += positions;
    if (spent_ > total_) throw GiveUp{Limit::effort};
    if (spent_ < next_report_) return;
    next_report_ = spent_ + kBetweenReports;
    require(!progress_ || progress_(spent_, total_), CROSSDOT_CANCELLED);
  }

 private:
  static constexpr uint64_t kBetweenReports = 1 << 16;

  uint64_t total_, spent_ = 0, next_report_ = kBetweenReports;
  Progress progress_;
};

}  // namespace crossdot::search
