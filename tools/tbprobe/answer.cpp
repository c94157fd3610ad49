#include "tbprobe/answer.h"

#include <algorithm>

#include "cli/units.h"
#include "game/notation.h"

namespace crossdot {
namespace {

std::string move_lines(const Answer& answer) {
  std::vector<std::string> names;
  size_t width = 0;
  for (const CellMove& move : answer.moves) {
    names.push_back(move_name(move.cells));
    width = std::max(width, names.back().size());
  }
  std::string text;
  for (size_t i = 0; i < names.size(); ++i) {
    names[i].resize(width + 2, ' ');
    text += "  " + names[i] + value_text(answer.moves[i].value) + '\n';
  }
  return text;
}

std::string verdict(const Answer& answer) {
  const Value value = answer.value;
  const std::string word = value_text({value.outcome, CROSSDOT_NO_DISTANCE, value.grundy});
  std::string text = value.outcome == CROSSDOT_WIN    ? "the player to move wins"
                     : value.outcome == CROSSDOT_LOSS ? "the player to move loses"
                                                      : "neither player wins";
  if (!answer.best_move) return word + ": the game is over, and " + text + ".\n";
  if (value.distance != CROSSDOT_NO_DISTANCE && value.outcome != CROSSDOT_DRAW) {
    text += " in " + counted(value.distance, "move");
  }
  if (value.outcome != CROSSDOT_WIN) text += " against perfect play";
  if (answer.family == Family::mnk) {
    text += x_to_move(answer.query.position) ? ". X is to move" : ". O is to move";
  }
  return word + ": " + text + ".\n";
}

std::string part_lines(const Answer& answer) {
  std::string text;
  for (const Sum::Part& part : answer.parts) {
    text += "part at " + cell_name(part.dots.cells[0]) + " (" + counted(part.dots.size(), "dot") +
            "): *" + std::to_string(part.grundy) + '\n';
  }
  return text;
}

Drawing drawing_after(const Answer& answer, const CellMove& move) {
  Drawing drawing = answer.query.drawing.value();
  if (answer.family == Family::dots) {
    std::erase_if(drawing.dots, [&](Cell dot) {
      return std::binary_search(move.cells.begin(), move.cells.end(), dot);
    });
    return drawing;
  }
  const Query& query = answer.query;
  return redrawn(drawing, query.board, Family::mnk,
                 after_move(Family::mnk, query.position, mask_of(query, move)));
}

Answer ask(const Sum& sum, ValueKind kind, Query query, Detail detail) {
  const auto as_asked = [&](Value value) {
    return kind == ValueKind::grundy ? value : Value{value.outcome};
  };
  Answer answer{std::move(query), detail, Family::dots, as_asked(sum.value())};
  std::vector<CellMove> moves = sum.moves(detail.moves ? SIZE_MAX : 1);
  for (CellMove& move : moves) move.value = as_asked(move.value);
  if ((detail.best_move || detail.moves) && !moves.empty()) answer.best_move = moves[0];
  if (detail.moves) answer.moves = std::move(moves);
  answer.parts = sum.parts();
  return answer;
}

}  // namespace

Answer ask(const Oracle& oracle, Query query, Detail detail) {
  const uint64_t position = query.position;
  Answer answer{std::move(query), detail, oracle.description().family, oracle.value(position)};
  const auto best = detail.best_move || detail.moves ? oracle.best_move(position) : std::nullopt;
  if (!best) return answer;
  const auto named = [&](const crossdot_move& move) {
    return CellMove{cells_of(answer.query.board, move.mask), value_of(move)};
  };
  answer.best_move = named(*best);
  if (!detail.moves) return answer;

  std::vector<crossdot_move> moves = oracle.moves(position);
  if (best->outcome == CROSSDOT_LOSS) {  // the best try leads
    std::stable_partition(moves.begin(), moves.end(),
                          [&](const crossdot_move& move) { return move.mask == best->mask; });
  }
  std::ranges::transform(moves, std::back_inserter(answer.moves), named);
  return answer;
}

Answer ask(Which& which, Query query, Detail detail) {
  const ValueKind kind = which.rules(query.board.lattice).value;
  const auto found = which.oracle_or_sum(query.board, query.position, query.file,
                                         detail.best_move && kind == ValueKind::grundy);
  if (const Oracle* oracle = std::get_if<Oracle>(&found))
    return ask(*oracle, std::move(query), detail);
  return ask(std::get<Sum>(found), kind, std::move(query), detail);
}

Mask mask_of(const Query& query, const CellMove& move) {
  Mask mask = 0;
  for (const Cell cell : move.cells) mask |= bit(query.board.bit_of(cell));
  return mask;
}

std::string answer_text(const Answer& answer) {
  const std::string head = value_text(answer.value) + '\n';
  const std::string parts = answer.detail.best_move ? part_lines(answer) : "";
  if (answer.detail.moves || !answer.best_move) return head + move_lines(answer) + parts;
  return head + "best move: " + move_name(answer.best_move->cells) + '\n' + parts;
}

std::string advice(const Answer& answer, const ViewStyle& style) {
  const Drawing drawing = answer.query.drawing.value();
  std::string text = verdict(answer) + part_lines(answer) + '\n';
  if (!answer.best_move) return text + draw_board(drawing, style);

  const std::vector<Cell>& move = answer.best_move->cells;
  const std::string name = move_name(move);
  if (answer.value.outcome != CROSSDOT_LOSS) {
    text += "Best move: " + name;
  } else if (!answer.parts.empty()) {
    text += "Every move loses. One of them: " + name;
  } else {
    text += "Best try: " + name +
            (answer.value.distance != CROSSDOT_NO_DISTANCE
                 ? ", which holds out longest"
                 : ", which leaves the smallest share of winning replies");
  }
  text += '\n' + draw_board(drawing, style, move);
  text += "\nAfter " + name + ":\n" + draw_board(drawing_after(answer, *answer.best_move), style);
  if (answer.detail.moves) text += "\nAll moves, best first:\n" + move_lines(answer);
  return text;
}

}  // namespace crossdot
