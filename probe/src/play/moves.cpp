#include "play/moves.h"

#include <algorithm>
#include <tuple>

namespace crossdot {
namespace {

// The replies that a best try may look at: all of them if there are up to 724 moves.
constexpr size_t kMaxReplies = size_t{1} << 19;

bool ranks_before(const crossdot_move& one, const crossdot_move& other) {
  const auto rank = [](const crossdot_move& move) {
    const int haste = move.outcome == CROSSDOT_WIN ? move.distance : -move.distance;
    return std::tuple(-merit_of(move.outcome), haste, move.mask);
  };
  return rank(one) < rank(other);
}

// Whether a move of a dot game wins, and leaves no move or only the last dot.
bool finishes(const crossdot_move& move, const std::vector<crossdot_move>& moves) {
  const auto is_left = [&](const crossdot_move& reply) {
    return contains(move.position, reply.mask);
  };
  return move.outcome == CROSSDOT_WIN &&
         (std::has_single_bit(move.position) || std::none_of(moves.begin(), moves.end(), is_left));
}

// In ascending order.
std::vector<crossdot_move> valued_moves(const ValueSource& source, uint64_t position,
                                        Effort effort) {
  const std::vector<Mask> masks = source.legal_moves(position);
  std::vector<uint64_t> next = masks;
  for (uint64_t& each : next) each = source.game().after(position, each);
  std::vector<crossdot_move> moves;
  moves.reserve(masks.size());
  for (const Value after : source.values(next, effort))
    moves.push_back(move_to(source.game(), position, masks[moves.size()], after));
  return moves;
}

}  // namespace

crossdot_move move_to(const Game& game, uint64_t position, Mask move, Value after) {
  const auto [outcome, distance, grundy] = value_of_move(after);
  return {sizeof(crossdot_move), move, game.after(position, move), outcome, distance, grundy};
}

std::vector<crossdot_move> ranked_moves(const ValueSource& source, uint64_t position,
                                        Effort effort) {
  std::vector<crossdot_move> moves = valued_moves(source, position, effort);
  std::sort(moves.begin(), moves.end(), ranks_before);
  return moves;
}

std::optional<crossdot_move> best_move(const ValueSource& source, uint64_t position,
                                       Effort effort) {
  const std::vector<crossdot_move> moves =
      valued_moves(source, position, effort == Effort::full ? Effort::until_lost : effort);
  if (moves.empty()) return std::nullopt;
  const crossdot_move best = *std::min_element(moves.begin(), moves.end(), ranks_before);
  if (best.distance != CROSSDOT_NO_DISTANCE) return best;
  if (best.outcome == CROSSDOT_LOSS) return best_try(source, position, moves);
  const auto finish = std::find_if(
      moves.begin(), moves.end(), [&](const crossdot_move& move) { return finishes(move, moves); });
  return finish != moves.end() ? *finish : best;
}

crossdot_move best_try(const ValueSource& source, uint64_t position,
                       std::span<const crossdot_move> moves) {
  // All replies go into one batch, so that each block is read once, together with its neighbours.
  const size_t weighed = std::min(moves.size(), kMaxReplies / source.legal_moves(position).size());
  std::vector<uint64_t> next;
  std::vector<size_t> ends;
  for (const crossdot_move& move : moves.first(weighed)) {
    for (const Mask reply : source.legal_moves(move.position))
      next.push_back(source.game().after(move.position, reply));
    ends.push_back(next.size());
  }
  const std::vector<Value> after = source.values(next, Effort::at_hand);

  std::pair<double, const crossdot_move*> best{2, &moves.front()};
  for (size_t i = 0, reply = 0; i < weighed; ++i) {
    double known = 0, wins = 0;
    for (; reply < ends[i]; ++reply) {
      known += after[reply] != kUnknown ? 1 : 0;
      wins += after[reply].outcome == CROSSDOT_LOSS ? 1 : 0;
    }
    // With no reply, there is no mistake left to make.
    best = std::min(best, {known == 0 ? 1 : wins / known, &moves[i]});
  }
  return *best.second;
}

}  // namespace crossdot
