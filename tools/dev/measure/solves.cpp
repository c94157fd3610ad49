// Measures what a compact table solves when it is asked.
#include <algorithm>
#include <random>

#include "dev/measure/measure.h"
#include "play/moves.h"
#include "values/stored.h"

namespace crossdot {
namespace {

constexpr int kTries = 15;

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
