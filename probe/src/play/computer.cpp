#include "play/computer.h"

#include <algorithm>

namespace crossdot {
namespace {

// SplitMix64. The standard's distributions differ between libraries, and a seed must not.
uint64_t mix(uint64_t x) {
  x += 0x9E3779B97F4A7C15;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// Dots go in by their places, so that it does not matter which empty cells the board has.
uint64_t random_number(const Game& game, uint64_t position, uint64_t seed) {
  uint64_t number = mix(seed);
  for_each_bit(position, [&](int index) {
    uint64_t code = index;
    if (game.rules.family == Family::dots)
      code =
          static_cast<uint64_t>(game.board.cells[index].row) << 32 | game.board.cells[index].column;
    number = mix(number ^ code);
  });
  return number;
}

// Smaller is better.
std::pair<int, int> rank_of(const SeenMove& seen) {
  const int distance = seen.move.distance;
  const int length = distance != CROSSDOT_NO_DISTANCE ? distance : std::min(seen.need, 1);
  if (seen.move.outcome == CROSSDOT_WIN) return {0, length};
  if (seen.move.outcome == CROSSDOT_LOSS) return {2, -length};
  return {1, 0};
}

}  // namespace

crossdot_move Computer::choose(const ValueSource& source, uint64_t position) const {
  const std::vector<SeenMove> moves = seen_moves(source, position, sight);
  auto best = rank_of(moves.at(0));
  for (const SeenMove& seen : moves) best = std::min(best, rank_of(seen));
  std::vector<crossdot_move> candidates;
  for (const SeenMove& seen : moves) {
    if (rank_of(seen) == best) candidates.push_back(seen.move);
  }
  if (sight == kFullSight && candidates[0].outcome == CROSSDOT_LOSS)
    return best_try(source, position, candidates);

  // The shorter of two, so that long runs do not end most games at once.
  const uint64_t number = random_number(source.game(), position, seed);
  const crossdot_move& first = candidates[number % candidates.size()];
  const crossdot_move& second = candidates[mix(number) % candidates.size()];
  return std::popcount(second.mask) < std::popcount(first.mask) ? second : first;
}

}  // namespace crossdot
