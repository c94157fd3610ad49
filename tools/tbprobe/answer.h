// What is known of one position, and its two forms for people: lines, and advice for a terminal.
#pragma once

#include "cli/board_view.h"
#include "cli/query.h"

namespace crossdot {

// What is printed beside the value.
struct Detail {
  bool best_move = false, moves = false, parts = false;

  Wanted wanted() const {
    return moves ? Wanted::all_moves : best_move ? Wanted::best_move : Wanted::value;
  }
};

struct Reply : Answer {
  Query query;
  Detail detail;
  Family family;
};

// Among many positions, those of one board share what answers them.
Reply ask(Which& which, Query query, Detail detail, bool is_one_of_many = false);

// The query must be numbered.
Mask mask_of(const Query& query, const CellMove& move);

std::string answer_text(const Reply& answer);

// The query must have been drawn.
std::string advice(const Reply& answer);

}  // namespace crossdot
