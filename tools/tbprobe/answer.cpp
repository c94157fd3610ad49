#include "tbprobe/answer.h"

#include <algorithm>

#include "game/notation.h"

namespace crossdot {
namespace {

std::string move_lines(const Answer& answer) {
  std::vector<std::string> names;
  size_t width = 0;
  for (const crossdot_move& move : answer.moves) {
    names.push_back(move_name(answer.query.board, move.mask));
    width = std::max(width, names.back().size());
  }
  std::string text;
  for (size_t i = 0; i < names.size(); ++i) {
    names[i].resize(width + 2, ' ');
    text += "  " + names[i] + value_text(value_of(answer.moves[i])) + '\n';
  }
  return text;
}

std::string verdict(const Answer& answer) {
  const Value value = answer.value;
  const std::string word = outcome_word(value.outcome);
  std::string text = value.outcome == CROSSDOT_WIN    ? "the player to move wins"
                     : value.outcome == CROSSDOT_LOSS ? "the player to move loses"
                                                      : "neither player wins";
  if (!answer.best_move) return word + ": the game is over, and " + text + ".\n";
  if (value.distance != CROSSDOT_NO_DISTANCE && value.outcome != CROSSDOT_DRAW) {
    text += " in " + std::to_string(value.distance) + (value.distance == 1 ? " move" : " moves");
  }
  if (value.outcome != CROSSDOT_WIN) text += " against perfect play";
  if (answer.family == Family::mnk) {
    text += x_to_move(answer.query.position) ? ". X is to move" : ". O is to move";
  }
  return word + ": " + text + ".\n";
}

}  // namespace

Answer ask(const Oracle& oracle, Query query, Detail detail) {
  const uint64_t position = query.position;
  Answer answer{std::move(query),       detail, oracle.description().family,
                oracle.value(position), {},     {}};
  if (detail.best_move || detail.moves) answer.best_move = oracle.best_move(position);
  if (detail.moves && answer.best_move) {
    answer.moves = oracle.moves(position);
    const Mask best = answer.best_move->mask;
    std::stable_partition(answer.moves.begin(), answer.moves.end(),
                          [&](const crossdot_move& move) { return move.mask == best; });
  }
  return answer;
}

std::string answer_text(const Answer& answer) {
  const std::string head = value_text(answer.value) + '\n';
  if (answer.detail.moves || !answer.best_move) return head + move_lines(answer);
  return head + "best move: " + move_name(answer.query.board, answer.best_move->mask) + '\n';
}

std::string advice(const Answer& answer, const ViewStyle& style) {
  const Drawing drawing = answer.query.drawing.value();
  std::string text = verdict(answer) + '\n';
  if (!answer.best_move) return text + draw_board(drawing, style);

  const std::vector<Cell> move = cells_of(answer.query.board, answer.best_move->mask);
  const std::string name = move_name(move);
  if (answer.value.outcome != CROSSDOT_LOSS) {
    text += "Best move: " + name;
  } else {
    text += "Best try: " + name +
            (answer.value.distance != CROSSDOT_NO_DISTANCE
                 ? ", which holds out longest"
                 : ", which leaves the smallest share of winning replies");
  }
  text += '\n' + draw_board(drawing, style, move);
  const Drawing after =
      redrawn(drawing, answer.query.board, answer.family, answer.best_move->position);
  text += "\nAfter " + name + ":\n" + draw_board(after, style);
  if (answer.detail.moves) text += "\nAll moves, best first:\n" + move_lines(answer);
  return text;
}

}  // namespace crossdot
