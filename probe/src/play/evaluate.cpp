#include "play/evaluate.h"

#include <algorithm>

#include "game/drawing.h"
#include "play/moves.h"

namespace crossdot {
namespace {

CellMove named(const Part& part, const crossdot_move& move) {
  return {cells_of(part.board, move.mask), value_of(move)};
}

bool is_better(const CellMove& one, const CellMove& other) {
  return merit_of(one.value.outcome) > merit_of(other.value.outcome);
}

// Of a lost position, with no search.
std::optional<crossdot_move> any_move(const Part& part) {
  const std::vector<Mask> moves = part.source->legal_moves(part.position);
  if (moves.empty()) return std::nullopt;
  return move_to(part.source->game(), part.position, moves[0], {CROSSDOT_WIN});
}

}  // namespace

Evaluation evaluate(std::span<const Part> parts, Detail detail) {
  Evaluation found{parts[0].source->value(parts[0].position)};
  if (found.value == kUnknown || (!detail.best_move && !detail.moves)) return found;
  const bool is_lost = found.value.outcome == CROSSDOT_LOSS;
  std::optional<CellMove>& best = found.best_move;
  for (const Part& part : parts) {
    if (best && best->value.outcome == found.value.outcome) break;
    const auto move = is_lost && part.source->searches() ? any_move(part)
                                                         : best_move(*part.source, part.position);
    if (move && (!best || is_better(named(part, *move), *best))) best = named(part, *move);
    found.is_best_try = is_lost && !part.grundy && !part.source->searches();
  }
  if (best && best->value.outcome != found.value.outcome) return {kUnknown};
  if (!detail.moves || !best) return found;

  for (const Part& part : parts) {
    for (const crossdot_move& move : ranked_moves(*part.source, part.position))
      found.moves.push_back(named(part, move));
  }
  for (CellMove& move : found.moves) {
    if (move.value == kUnknown && (is_lost || move.cells == best->cells)) move.value = best->value;
  }
  std::stable_sort(found.moves.begin(), found.moves.end(), is_better);
  if (best->value.outcome == CROSSDOT_LOSS) {  // the best try leads
    std::stable_partition(found.moves.begin(), found.moves.end(),
                          [&](const CellMove& move) { return move.cells == best->cells; });
  }
  return found;
}

}  // namespace crossdot
