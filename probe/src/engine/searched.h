// A position and its moves, by the search and by solves of what its long moves leave.
#pragma once

#include "engine/question.h"
#include "engine/solve.h"
#include "search/search.h"

namespace crossdot {

// A position that is too large to solve is often won by a long move, whose successor is not.
struct LongMoves {
  GamePtr game;  // whose start is the position; null if it has none
  uint64_t memory;
  uint64_t own_work;  // that their solves may take beside the budget
  std::function<SourcePtr(const Solve&)> run;
};

// Beside a heap there is no best move if only a smaller heap wins.
Answer search_position(const Question& question, const Rules& rules, search::Search& search,
                       search::Budget& budget, const LongMoves& long_moves);

// The moves of a part, or none if they are too many. With gaps, one move stands for all that leave
// the same game, unless all moves are wanted and can be listed.
std::vector<CellMove> unknown_moves(const Board& part, const Rules& rules, Wanted wanted);

}  // namespace crossdot
