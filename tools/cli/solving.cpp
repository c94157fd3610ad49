#include "cli/solving.h"

#include <unistd.h>

#include "cli/units.h"
#include "run/forecast.h"
#include "run/solve.h"
#include "values/stored.h"

namespace crossdot {
namespace {

constexpr uint64_t kMillion = 1'000'000, kMostMillions = 1'000'000'000;

// The outcomes of more cells take a terabyte, so it is not worth planning them.
constexpr int kMostPlannedCells = 46;

class Shown : public Observer {
 public:
  void progressed(double done) override { bar_.update(done); }

 private:
  ProgressBar bar_{"Solving"};
};

}  // namespace

std::vector<Option> limit_options() {
  return {{"effort", "MILLIONS",
           "search at most this many million positions for each answer (default: 300, which is "
           "about a minute)"},
          {"memory", "SIZE",
           "use at most SIZE, such as 256M or 8G (default: 1G to search, and what is free to solve "
           "a whole board)"}};
}

Limits read_limits(const Arguments& arguments) {
  Limits limits;
  if (const auto millions = arguments.number("effort", 1, kMostMillions))
    limits.effort = *millions * kMillion;
  if (const auto size = arguments.text("memory")) limits.memory = parse_size(*size);
  return limits;
}

Solving::Solving(const Limits& limits)
    : limits_(limits),
      searcher_(std::make_shared<Searcher>(
          limits.memory != 0 ? limits.memory : Searcher::kDefaultBytes,
          [this](uint64_t done, uint64_t total) {
            if (!bar_ && ::isatty(STDERR_FILENO) != 0) bar_.emplace("Searching");
            if (bar_) bar_->update(static_cast<double>(done) / static_cast<double>(total));
            return true;
          })) {}

Means Solving::means(Scope scope) {
  return {.scope = scope,
          .accepts_unknown = true,
          .most_on_the_spot = kMaxDotsOnTheSpot,
          .effort = limits_.effort,
          .searcher = searcher_,
          .lent = [this](const Game& game) { return offer(game); }};
}

std::optional<LentSolve> Solving::offer(const Game& game) {
  if (game.board.size() > std::min(limits_.most_to_solve, kMostPlannedCells) || game.masks.empty())
    return std::nullopt;
  Settings settings;
  settings.memory = limits_.memory;
  const Plan plan = plan_in_memory(game, settings, spare_memory());
  if (!shortfall(plan).empty()) return std::nullopt;
  return LentSolve{estimate_run(game, plan, 1, 1).seconds, [this, plan] {
                     clear_progress();
                     Shown shown;
                     return stored_values(solve_in_memory(plan, shown));
                   }};
}

std::string Solving::why_unknown() const {
  const search::Limit limit = searcher_->limit();
  std::string text = search::why_unknown(limit);
  if (limit == search::Limit::effort) {
    text += ", " + format_count(limits_.effort / kMillion) +
            " million positions; allow more with --effort";
  }
  return text + (limit == search::Limit::memory ? "; allow more with --memory" : "");
}

}  // namespace crossdot
