// What is known of one position, and its two forms for people: lines, and advice for a terminal.
#pragma once

#include "cli/board_view.h"
#include "cli/query.h"

namespace crossdot {

struct Detail {
  bool best_move = false, moves = false;
};

struct Answer {
  Query query;
  Detail detail;
  Family family;
  Value value;
  std::optional<CellMove> best_move{};  // if there is any detail, and the game is not over
  std::vector<CellMove> moves{};        // best first
  std::vector<Sum::Part> parts{};       // if it was found as their sum
};

Answer ask(const Oracle& oracle, Query query, Detail detail);
Answer ask(Which& which, Query query, Detail detail);

// The query must be numbered.
Mask mask_of(const Query& query, const CellMove& move);

std::string answer_text(const Answer& answer);

// The query must have been drawn.
std::string advice(const Answer& answer, const ViewStyle& style);

}  // namespace crossdot
