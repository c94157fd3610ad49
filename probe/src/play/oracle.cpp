#include "play/oracle.h"

#include <algorithm>
#include <tuple>

namespace crossdot {
namespace {

bool ranks_before(const crossdot_move& one, const crossdot_move& other) {
  const auto rank = [](const crossdot_move& move) {
    const int haste = move.outcome == CROSSDOT_WIN ? move.distance : -move.distance;
    return std::tuple(-move.outcome, haste, move.mask);
  };
  return rank(one) < rank(other);
}

double winning_share(const std::vector<crossdot_move>& replies) {
  if (replies.empty()) return 1;  // the game is over, and there is no mistake left to make
  const auto wins = [](const crossdot_move& reply) { return reply.outcome == CROSSDOT_WIN; };
  return static_cast<double>(std::count_if(replies.begin(), replies.end(), wins)) /
         static_cast<double>(replies.size());
}

}  // namespace

Oracle Oracle::part(Mask dots, const Permutation& cells) const {
  Oracle part = *this;
  part.dots_ = dots;
  part.inward_ = part.outward_ = Permutation(format::kMaxCells);
  auto cell = cells.begin();
  for_each_bit(dots, [&](int dot) {
    part.inward_[dot] = *cell;
    part.outward_[*cell++] = static_cast<uint8_t>(dot);
  });
  return part;
}

std::vector<Value> Oracle::values(std::span<const uint64_t> positions) const {
  if (inward_.empty()) return table_->values(positions);
  std::vector<uint64_t> mapped(positions.begin(), positions.end());
  for (uint64_t& position : mapped) position = inward(position);
  return table_->values(mapped);
}

std::vector<Mask> Oracle::legal_moves(uint64_t position) const {
  const format::Description& game = description();
  if (game.family == Family::mnk) {
    value(position);  // refuses a position that play cannot reach
  } else {
    require(inward(position) <= low_bits(game.cells()), CROSSDOT_BAD_POSITION);
  }
  std::vector<Mask> moves = crossdot::legal_moves(game, inward(position));
  for (Mask& move : moves) move = outward_.empty() ? move : permute(outward_, move);
  return moves;
}

std::vector<crossdot_move> Oracle::valued_moves(uint64_t position) const {
  const std::vector<Mask> masks = legal_moves(position);
  std::vector<uint64_t> next = masks;
  for (uint64_t& each : next) each = after_move(description().family, position, each);
  std::vector<crossdot_move> moves;
  moves.reserve(masks.size());
  for (const auto [outcome, distance] : values(next)) {
    moves.push_back({sizeof(crossdot_move), masks[moves.size()], next[moves.size()],
                     opposite(outcome),
                     distance == CROSSDOT_NO_DISTANCE ? distance : distance + 1});
  }
  return moves;
}

std::vector<crossdot_move> Oracle::moves(uint64_t position) const {
  std::vector<crossdot_move> moves = valued_moves(position);
  std::sort(moves.begin(), moves.end(), ranks_before);
  return moves;
}

std::optional<crossdot_move> Oracle::best_move(uint64_t position) const {
  const std::vector<crossdot_move> moves = valued_moves(position);
  if (moves.empty()) return std::nullopt;
  crossdot_move best = *std::min_element(moves.begin(), moves.end(), ranks_before);
  if (best.outcome != CROSSDOT_LOSS || best.distance != CROSSDOT_NO_DISTANCE) return best;
  double smallest = 2;
  for (const crossdot_move& move : moves) {
    const double share = winning_share(valued_moves(move.position));
    if (share < smallest) smallest = share, best = move;
  }
  return best;
}

}  // namespace crossdot
