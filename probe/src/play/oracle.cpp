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

// Whether a move of a dot game wins, and leaves no move or only the last dot.
bool finishes(const crossdot_move& move, const std::vector<crossdot_move>& moves) {
  const auto is_left = [&](const crossdot_move& reply) {
    return contains(move.position, reply.mask);
  };
  return move.outcome == CROSSDOT_WIN &&
         (std::has_single_bit(move.position) || std::none_of(moves.begin(), moves.end(), is_left));
}

crossdot_move move_to(uint64_t next, Mask mask, Value after) {
  const Value value = value_of_move(after);
  return {sizeof(crossdot_move), mask, next, value.outcome, value.distance, value.grundy};
}

// The replies that a best try may look at: all of them if there are up to 724 moves.
constexpr size_t kMaxReplies = size_t{1} << 19;

// A position this far above a compact table's limit is solved whole for a best try: 8 solves.
constexpr int kDotsPastLimit = 3;

}  // namespace

Oracle::Oracle(std::shared_ptr<const reader::Table> table, size_t solver_bytes)
    : table_(std::move(table)) {
  if (description().is_compact())
    solver_ = std::make_shared<SpotSolver>(description(), solver_bytes);
}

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
  if (marks_) {
    std::vector<Value> all(positions.size());
    for (size_t i = 0; i < all.size(); ++i) all[i] = marks_->value(positions[i]);
    return all;
  }
  if (inward_.empty() && !solver_) return table_->values(positions);
  const format::Description& game = table_->description();
  std::vector<uint64_t> stored, unstored;
  for (const uint64_t position : positions) {
    require(inward(position) <= low_bits(game.cells()), CROSSDOT_BAD_POSITION);
    (game.keeps(position) ? stored : unstored).push_back(inward(position));
  }
  std::vector<Value> values = table_->values(stored);
  if (unstored.empty()) return values;
  std::vector<Value> solved = solver_->values(unstored);
  if (stored.empty()) return solved;

  std::vector<Value> all(positions.size());
  auto next_stored = values.begin(), next_solved = solved.begin();
  for (size_t i = 0; i < all.size(); ++i)
    all[i] = game.keeps(positions[i]) ? *next_stored++ : *next_solved++;
  return all;
}

std::vector<Mask> Oracle::legal_moves(uint64_t position) const {
  const format::Description& game = table_->description();
  if (game.family == Family::mnk) {
    value(position);  // refuses a position that play cannot reach
  } else {
    require(inward(position) <= low_bits(game.cells()), CROSSDOT_BAD_POSITION);
  }
  std::vector<Mask> moves = crossdot::legal_moves(game, inward(position));
  for (Mask& move : moves) move = outward_.empty() ? move : permute(outward_, move);
  if (smaller_) std::sort(moves.begin(), moves.end());
  return moves;
}

crossdot_move Oracle::valued_move(uint64_t position, Mask move) const {
  const uint64_t next = after_move(description().family, position, move);
  return move_to(next, move, value(next));
}

std::vector<crossdot_move> Oracle::valued_moves(uint64_t position) const {
  const std::vector<Mask> masks = legal_moves(position);
  std::vector<uint64_t> next = masks;
  for (uint64_t& each : next) each = after_move(description().family, position, each);
  std::vector<crossdot_move> moves;
  moves.reserve(masks.size());
  for (const Value after : values(next))
    moves.push_back(move_to(next[moves.size()], masks[moves.size()], after));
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
  const crossdot_move best = *std::min_element(moves.begin(), moves.end(), ranks_before);
  if (best.distance != CROSSDOT_NO_DISTANCE) return best;
  if (best.outcome == CROSSDOT_LOSS) return best_try(position, moves);
  const auto finish = std::find_if(
      moves.begin(), moves.end(), [&](const crossdot_move& move) { return finishes(move, moves); });
  return finish != moves.end() ? *finish : best;
}

// With no distances the game is one of dots, so every reply is one of the moves.
crossdot_move Oracle::best_try(uint64_t position, const std::vector<crossdot_move>& moves) const {
  const format::Description& stored = table_->description();
  const bool solved =
      solver_ && std::popcount(position) <=
                     std::min(stored.solve_up_to + kDotsPastLimit, solver_->most_dots());
  if (solved) solver_->prepare(inward(position));

  // All replies go into one batch, so that each block is read once, together with its neighbours.
  const size_t weighed = std::min(moves.size(), kMaxReplies / moves.size());
  std::vector<uint64_t> next;
  std::vector<size_t> ends;
  for (const crossdot_move& move : std::span(moves).first(weighed)) {
    for (const crossdot_move& reply : moves) {
      const uint64_t after = move.position ^ reply.mask;
      if (contains(move.position, reply.mask) && (solved || stored.keeps(after)))
        next.push_back(after);
    }
    ends.push_back(next.size());
  }
  const std::vector<Value> after = values(next);

  std::pair<double, const crossdot_move*> best{2, &moves.front()};
  for (size_t i = 0, reply = 0; i < weighed; ++i) {
    const size_t replies = ends[i] - reply;
    double wins = 0;
    for (; reply < ends[i]; ++reply) wins += after[reply].outcome == CROSSDOT_LOSS ? 1 : 0;
    // With no reply, there is no mistake left to make.
    best = std::min(best, {replies == 0 ? 1 : wins / static_cast<double>(replies), &moves[i]});
  }
  return *best.second;
}

}  // namespace crossdot
