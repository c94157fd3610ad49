#include "engine/question.h"

#include <algorithm>
#include <map>

#include "game/drawing.h"
#include "game/own_moves.h"
#include "values/moves.h"

namespace crossdot {

std::vector<EqualParts> group_parts(std::span<const Board> parts, const Rules& rules) {
  std::vector<EqualParts> groups;
  std::map<std::vector<Cell>, size_t> places;
  for (size_t i = 0; i < parts.size(); ++i) {
    const std::vector<Cell>& cells = parts[i].cells;
    const auto [place, is_new] =
        places.try_emplace(rules.shifts() ? at_origin(cells) : cells, groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(i);
  }
  std::stable_sort(groups.begin(), groups.end(), [&](const auto& one, const auto& other) {
    return parts[one[0]].size() < parts[other[0]].size();
  });
  return groups;
}

void add_moves(Answer& answer, std::span<const CellMove> moves, std::span<const Board> parts,
               const EqualParts& equal) {
  const Cell from = parts[equal[0]].cells[0];
  for (const size_t part : equal) {
    const Cell to = parts[part].cells[0];
    for (const CellMove& move : moves) {
      for (Cell& cell : answer.moves.emplace_back(move).cells)
        cell = {cell.column - from.column + to.column, cell.row - from.row + to.row};
    }
  }
}

Answer answer_from(const ValueSource& source, uint64_t position, Wanted wanted) {
  const auto named = [&](const crossdot_move& move) {
    return CellMove{cells_of(source.game().board, move.mask), value_of(move)};
  };
  Answer answer{source.value(position)};
  if (wanted == Wanted::value) return answer;
  if (const auto best = best_move(source, position)) answer.best_move = named(*best);
  answer.is_best_try = answer.value.outcome == CROSSDOT_LOSS;
  if (wanted == Wanted::best_move) return answer;
  for (const crossdot_move& move : ranked_moves(source, position))
    answer.moves.push_back(named(move));
  rank_moves(answer);
  return answer;
}

// Moves that tie are in the order of their masks, except that the best try leads.
void rank_moves(Answer& answer) {
  const std::optional<CellMove>& best = answer.best_move;
  const bool is_lost = answer.value.outcome == CROSSDOT_LOSS;
  const auto is_best = [&](const CellMove& move) { return best && move.cells == best->cells; };
  for (CellMove& move : answer.moves) {
    if (move.value == kUnknown && is_lost) move.value = {CROSSDOT_LOSS};
    if (move.value == kUnknown && is_best(move)) move.value = best->value;
  }
  std::sort(answer.moves.begin(), answer.moves.end(), [](const auto& one, const auto& other) {
    if (merit_of(one.value) != merit_of(other.value))
      return merit_of(one.value) > merit_of(other.value);
    return std::lexicographical_compare(one.cells.rbegin(), one.cells.rend(), other.cells.rbegin(),
                                        other.cells.rend());
  });
  if (is_lost) std::stable_partition(answer.moves.begin(), answer.moves.end(), is_best);
}

}  // namespace crossdot
