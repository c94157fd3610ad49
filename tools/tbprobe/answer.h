// What is known of one position, and its three forms: lines, JSON, and advice for a terminal.
#pragma once

#include "common/board_view.h"
#include "tbprobe/query.h"

namespace crossdot {

struct Detail {
  bool best_move = false, moves = false;
};

struct Answer {
  Query query;
  Detail detail;
  crossdot_value value{};
  std::optional<crossdot_move> best_move;  // if there is any detail, and the game is not over
  std::vector<crossdot_move> moves;        // best_move first
};

Answer ask(const Oracle& oracle, Query query, Detail detail);

std::string answer_text(const Answer& answer);
std::string answer_json(const Answer& answer);

// `drawing` is the position as the user drew it.
std::string advice(const Answer& answer, const Drawing& drawing, const ViewStyle& style);

std::string move_json(const Query& query, const crossdot_move& move);

}  // namespace crossdot
