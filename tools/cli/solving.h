// What the tools do for a position that no table holds: search it, or lend the library the
// generator, with progress on a terminal.
#pragma once

#include "cli/command_line.h"
#include "cli/terminal/progress_bar.h"
#include "values/pick.h"

namespace crossdot {

struct Limits {
  uint64_t effort = Searcher::kDefaultEffort;
  uint64_t memory = 0;     // 0 for the default
  int most_to_solve = 64;  // the cells of a board for the generator
};

// --effort and --memory.
std::vector<Option> limit_options();
Limits read_limits(const Arguments& arguments);

class Solving {
 public:
  explicit Solving(const Limits& limits);

  // They refer to this object. Later questions reuse what the search has learnt.
  Means means(Scope scope);

  // Nothing unless the game's table fits in memory.
  std::optional<LentSolve> offer(const Game& game);

  void clear_progress() { bar_.reset(); }

  // Why the search gave no answer, and the option that allows it more.
  std::string why_unknown() const;

 private:
  Limits limits_;
  std::optional<ProgressBar> bar_;
  std::shared_ptr<Searcher> searcher_;
};

}  // namespace crossdot
