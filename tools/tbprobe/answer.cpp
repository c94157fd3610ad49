#include "tbprobe/answer.h"

#include <algorithm>

#include "board/notation.h"
#include "tbprobe/json.h"

namespace crossdot {
namespace {

// Only m,n,k tables store distances.
bool is_mnk(const Answer& answer) { return answer.value.distance != CROSSDOT_NO_DISTANCE; }

bool x_moves(const Answer& answer) { return std::popcount(answer.query.position) % 2 == 0; }

// Such as "win" or "draw in 9".
std::string value_text(crossdot_outcome outcome, int distance) {
  const std::string word = outcome_word(outcome);
  return distance == CROSSDOT_NO_DISTANCE ? word : word + " in " + std::to_string(distance);
}

void add_value(JsonObject& json, crossdot_outcome outcome, int distance) {
  json.text("outcome", outcome_word(outcome));
  if (distance != CROSSDOT_NO_DISTANCE) json.number("distance", distance);
}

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
    text += "  " + names[i] + value_text(answer.moves[i].outcome, answer.moves[i].distance) + '\n';
  }
  return text;
}

std::string verdict(const Answer& answer) {
  const crossdot_value& value = answer.value;
  const std::string word = outcome_word(value.outcome);
  std::string text = value.outcome == CROSSDOT_WIN    ? "the player to move wins"
                     : value.outcome == CROSSDOT_LOSS ? "the player to move loses"
                                                      : "neither player wins";
  if (!answer.best_move) return word + ": the game is over, and " + text + ".\n";
  if (is_mnk(answer) && value.outcome != CROSSDOT_DRAW) {
    text += " in " + std::to_string(value.distance) + (value.distance == 1 ? " move" : " moves");
  }
  if (value.outcome != CROSSDOT_WIN) text += " against perfect play";
  if (is_mnk(answer)) text += x_moves(answer) ? ". X is to move" : ". O is to move";
  return word + ": " + text + ".\n";
}

Drawing drawing_after(const Answer& answer, Drawing drawing, const std::vector<Cell>& move) {
  if (is_mnk(answer)) {
    std::vector<Cell>& marks = x_moves(answer) ? drawing.xs : drawing.os;
    marks.insert(std::upper_bound(marks.begin(), marks.end(), move.front()), move.front());
  } else {
    for (const Cell cell : move) std::erase(drawing.dots, cell);
  }
  return drawing;
}

}  // namespace

Answer ask(const Oracle& oracle, Query query, Detail detail) {
  const uint64_t position = query.position;
  Answer answer{std::move(query), detail, oracle.value(position), {}, {}};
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
  const std::string head = value_text(answer.value.outcome, answer.value.distance) + '\n';
  if (answer.detail.moves || !answer.best_move) return head + move_lines(answer);
  return head + "best move: " + move_name(answer.query.board, answer.best_move->mask) + '\n';
}

std::string move_json(const Query& query, const crossdot_move& move) {
  JsonObject json;
  json.text("move", move_name(query.board, move.mask));
  if (query.numbered) json.text("mask", hex_name(move.mask));
  add_value(json, move.outcome, move.distance);
  return json.str();
}

std::string answer_json(const Answer& answer) {
  const Query& query = answer.query;
  JsonObject json;
  json.text("board", query.board.name);
  if (query.numbered) json.text("position", hex_name(query.position));
  add_value(json, answer.value.outcome, answer.value.distance);
  if (answer.detail.best_move) {
    json.raw("best_move", answer.best_move ? move_json(query, *answer.best_move) : "null");
  }
  if (answer.detail.moves) {
    std::vector<std::string> moves;
    moves.reserve(answer.moves.size());
    for (const crossdot_move& move : answer.moves) moves.push_back(move_json(query, move));
    json.raw("moves", json_array(moves));
  }
  return json.str() + '\n';
}

std::string advice(const Answer& answer, const Drawing& drawing, const ViewStyle& style) {
  std::string text = verdict(answer) + '\n';
  if (!answer.best_move) return text + draw_board(drawing, style);

  const std::vector<Cell> move = cells_of(answer.query.board, answer.best_move->mask);
  const std::string name = move_name(move);
  if (answer.value.outcome != CROSSDOT_LOSS) {
    text += "Best move: " + name;
  } else {
    text += "Best try: " + name +
            (is_mnk(answer) ? ", which holds out longest"
                            : ", which leaves the smallest share of winning replies");
  }
  text += '\n' + draw_board(drawing, style, move);
  text += "\nAfter " + name + ":\n" + draw_board(drawing_after(answer, drawing, move), style);
  if (answer.detail.moves) text += "\nAll moves, best first:\n" + move_lines(answer);
  return text;
}

}  // namespace crossdot
