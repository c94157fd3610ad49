// What is known of one position, and its two forms for people: lines, and advice for a terminal.
#pragma once

#include "cli/board_view.h"
#include "cli/query.h"
#include "play/evaluate.h"

namespace crossdot {

struct Answer : Evaluation {
  Query query;
  Detail detail;
  Family family;
  std::vector<Part> parts;  // if it was found as their sum
};

// Among many positions, those of one board share what answers them.
Answer ask(Which& which, Query query, Detail detail, bool is_one_of_many = false);

// The query must be numbered.
Mask mask_of(const Query& query, const CellMove& move);

std::string answer_text(const Answer& answer);

// The query must have been drawn.
std::string advice(const Answer& answer, const ViewStyle& style);

}  // namespace crossdot
