#include "run/job.h"

#include <zstd.h>

#include <utility>

#include "format/compact.h"
#include "system/machine.h"

namespace crossdot {
namespace {

// One solve then takes 4 MiB and some milliseconds.
constexpr int kDefaultSolveUpTo = 25;

// 0 stands for the default.
void check_range(const std::string& name, int value, int least, int most) {
  if (value == 0 || (value >= least && value <= most)) return;
  throw bad_input(name + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
                  ", not " + std::to_string(value));
}

}  // namespace

void make_compact(Settings& settings, int solve_up_to) {
  settings.solve_up_to = solve_up_to != 0 ? solve_up_to : kDefaultSolveUpTo;
  settings.compact_level = std::exchange(settings.level, 0);
}

void check_settings(const Game& game, const Settings& settings) {
  check_range("`threads`", settings.threads, 1, kMaxThreads);
  for (const int level : {settings.level, settings.compact_level})
    check_range("`level`", level, 1, ZSTD_maxCLevel());
  check_range("`solve_up_to`", settings.solve_up_to, format::kMinSolveUpTo, format::kMaxSolveUpTo);
  if (settings.solve_up_to != 0 && game.rules.value != ValueKind::outcome) {
    throw bad_input("`compact` is for dot games and stores outcomes alone, so it cannot hold " +
                    std::string(value_word(game.rules.value)) + " values of " + game.rules.game);
  }
}

}  // namespace crossdot
