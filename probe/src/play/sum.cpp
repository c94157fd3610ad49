#include "play/sum.h"

#include <algorithm>
#include <map>

#include "game/drawing.h"
#include "game/own_moves.h"
#include "game/parts.h"

namespace crossdot {

Sum::Sum(const Board& dots, const Rules& rules, const Solve& solve) {
  require(rules.normal && rules.family == Family::dots, CROSSDOT_BAD_ARGUMENT);
  const bool same_everywhere = !rules.own || rules.own->are_pieces;
  std::vector<Board> boards = split_into_parts(dots, rules);

  // The largest first, so that one which cannot be solved stops the work before it begins.
  std::vector<std::pair<int, size_t>> order;
  for (size_t i = 0; i < boards.size(); ++i) order.emplace_back(-boards[i].size(), i);
  std::sort(order.begin(), order.end());
  std::map<std::vector<Cell>, std::shared_ptr<const Solved>> shapes;
  solved_.resize(boards.size());
  for (const auto& entry : order) {
    const Board& part = boards[entry.second];
    auto& known = shapes[same_everywhere ? at_origin(part.cells) : part.cells];
    if (!known) {
      const Oracle oracle = solve(part);
      require(oracle.description().value == ValueKind::grundy, CROSSDOT_BAD_ARGUMENT);
      known = std::make_shared<const Solved>(
          Solved{oracle.value(part.full()).grundy, oracle.moves(part.full())});
    }
    solved_[entry.second] = known;
    grundy_ ^= known->grundy;
  }
  for (size_t i = 0; i < boards.size(); ++i)
    parts_.push_back({std::move(boards[i]), solved_[i]->grundy});
}

std::vector<CellMove> Sum::moves(size_t most) const {
  std::vector<CellMove> moves;
  for (const crossdot_outcome outcome : {CROSSDOT_WIN, CROSSDOT_LOSS}) {
    for (size_t i = 0; i < parts_.size(); ++i) {
      for (const crossdot_move& move : solved_[i]->moves) {
        if (moves.size() == most) return moves;
        const Value value = value_of_move(grundy_value(grundy_ ^ parts_[i].grundy ^ move.grundy));
        if (value.outcome == outcome) moves.push_back({cells_of(parts_[i].dots, move.mask), value});
      }
    }
  }
  return moves;
}

}  // namespace crossdot
