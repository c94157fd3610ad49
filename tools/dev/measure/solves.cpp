// Measures solves on the spot: of one position, and for a compact table.
#include <sys/resource.h>

#include <algorithm>
#include <crossdot/play.hpp>
#include <random>

#include "dev/measure/measure.h"
#include "game/notation.h"
#include "values/moves.h"
#include "values/stored.h"

namespace crossdot {
namespace {

constexpr int kTries = 15;

double user_seconds() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec) +
         1e-6 * static_cast<double>(usage.ru_utime.tv_usec);
}

// For random positions with this many dots, each with a table that has just been opened.
template <class Ask>
std::vector<double> sorted_times(const std::string& path, int dots, Ask ask) {
  std::mt19937_64 random(dots);
  std::vector<double> times;
  for (int i = 0; i < kTries; ++i) {
    const SourcePtr table = stored_values(path);
    const Mask position = nth_combination(random() % binomial(table->game().cells(), dots), dots);
    times.push_back(seconds_for([&] { ask(*table, position); }));
  }
  std::sort(times.begin(), times.end());
  return times;
}

}  // namespace

Figures measure_evaluate(const Game& game, int dots, int tries) {
  std::mt19937_64 random(1);
  std::vector<double> times;
  double most_user_time = 0;
  for (int i = 0; i < tries; ++i) {
    Mask position = 0;
    while (std::popcount(position) < dots)
      position |= bit(static_cast<int>(random() % game.cells()));
    const std::string drawn = picture(game.board, Family::dots, position);
    crossdot_question question{};
    question.picture = drawn.c_str();
    const double before = user_seconds();
    times.push_back(seconds_for([&] { evaluate({}, question); }));
    most_user_time = std::max(most_user_time, user_seconds() - before);
  }
  std::sort(times.begin(), times.end());
  return {{"seconds", times[tries / 2]}, {"most_user_seconds", most_user_time}};
}

Figures measure_solves(const std::string& path) {
  const format::Description d = reader::Table(path).description();
  const auto value = [](const ValueSource& table, Mask position) { table.value(position); };
  const auto moves = [](const ValueSource& table, Mask position) { ranked_moves(table, position); };
  Figures figures{{"solve", sorted_times(path, d.solve_up_to, value)[kTries / 2]}};
  for (int dots = d.solve_up_to; dots <= d.cells(); ++dots) {
    figures["moves_" + std::to_string(dots)] = sorted_times(path, dots, moves).back();
  }
  return figures;
}

}  // namespace crossdot
