#include "reader/moves.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace crossdot::reader {
namespace {

// The positions after each legal move, by ascending mask of the move.
std::vector<uint64_t> successors(const Table& table, uint64_t position) {
  const format::Description& description = table.file().description();
  std::vector<uint64_t> next;
  if (!description.is_mnk()) {
    for (const uint64_t move : description.masks) {
      if ((position & move) == move) next.push_back(position ^ move);
    }
  } else if (table.probe(position).distance != 0) {
    const int half = std::popcount(position) % 2 == 0 ? 0 : 32;
    for (int cell = 0; cell < description.cells(); ++cell) {
      if (((position | position >> 32) >> cell & 1) == 0) {
        next.push_back(position | uint64_t{1} << (half + cell));
      }
    }
  }
  return next;
}

auto rank_of(const crossdot_move& move) {
  const int haste = move.outcome == CROSSDOT_WIN ? move.distance : -move.distance;
  return std::tuple(-move.outcome, haste, move.mask);
}

// The share of the moves from a won position of a dot game that win.
double winning_share(const Table& table, uint64_t position) {
  const std::vector<Value> replies = table.probe(successors(table, position));
  if (replies.empty()) return 1;  // the game is over, and there is no mistake left to make
  const auto winning = std::count_if(replies.begin(), replies.end(),
                                     [](Value reply) { return reply.outcome == CROSSDOT_LOSS; });
  return static_cast<double>(winning) / static_cast<double>(replies.size());
}

}  // namespace

std::vector<crossdot_move> ranked_moves(const Table& table, uint64_t position) {
  const format::Description& description = table.file().description();
  format::require(description.is_mnk() || position <= format::low_bits(description.cells()),
                  CROSSDOT_BAD_POSITION);
  const std::vector<uint64_t> next = successors(table, position);
  const std::vector<Value> values = table.probe(next);
  std::vector<crossdot_move> moves;
  moves.reserve(next.size());
  for (size_t i = 0; i < next.size(); ++i) {
    uint64_t mask = position ^ next[i];
    if (description.is_mnk()) mask = (mask | mask >> 32) & 0xFFFFFFFF;
    const int distance = values[i].distance;
    moves.push_back({sizeof(crossdot_move), mask, next[i],
                     CROSSDOT_WIN + CROSSDOT_LOSS - values[i].outcome,
                     distance == CROSSDOT_NO_DISTANCE ? distance : distance + 1});
  }
  std::sort(moves.begin(), moves.end(),
            [](const auto& a, const auto& b) { return rank_of(a) < rank_of(b); });
  return moves;
}

crossdot_move best_move(const Table& table, uint64_t position) {
  const std::vector<crossdot_move> moves = ranked_moves(table, position);
  format::require(!moves.empty(), CROSSDOT_NO_MOVE);
  crossdot_move best = moves.front();
  if (best.outcome != CROSSDOT_LOSS || table.file().description().is_mnk()) return best;
  double smallest = 2;
  for (const crossdot_move& move : moves) {
    const double share = winning_share(table, move.position);
    if (share < smallest) smallest = share, best = move;
  }
  return best;
}

}  // namespace crossdot::reader
