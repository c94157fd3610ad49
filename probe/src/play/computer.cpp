#include "play/computer.h"

#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

// How many of ten moves are the best one. The others are drawn from all legal moves.
constexpr std::pair<std::string_view, unsigned> kLevels[] = {
    {"easy", 2}, {"medium", 5}, {"hard", 8}, {"perfect", 10}};

unsigned find_level(const std::string& level) {
  for (const auto& [name, best_in_ten] : kLevels) {
    if (name == level) return best_in_ten;
  }
  throw InputError("--level is easy, medium, hard or perfect, not " + quote(level));
}

}  // namespace

Computer::Computer(const std::string& level, uint64_t seed, uint64_t drawn)
    : best_in_ten_(find_level(level)), random_(seed), drawn_(drawn) {
  random_.discard(drawn);
}

crossdot_move Computer::choose(const Oracle& oracle, uint64_t position) {
  if (below(10) < best_in_ten_) return oracle.best_move(position).value();
  const std::vector<crossdot_move> moves = oracle.moves(position);
  return moves[below(moves.size())];
}

// A remainder, because the standard's distributions differ between libraries and a seed must not.
uint64_t Computer::below(uint64_t count) {
  ++drawn_;
  return random_() % count;
}

}  // namespace crossdot
