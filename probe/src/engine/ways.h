// What the engine chooses among, beside a table and a solve. Each has a file of its own.
#pragma once

#include "engine/limits.h"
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

// The position and its moves, by the search. Beside a heap there is no best move if only a smaller
// heap wins.
Answer search_position(const Question& question, const Rules& rules, search::Search& search,
                       search::Budget& budget, const LongMoves& long_moves);

// The moves of a part, or none if they are too many. With gaps, one move stands for all that leave
// the same game, unless all moves are wanted and can be listed.
std::vector<CellMove> unknown_moves(const Board& part, const Rules& rules, Wanted wanted);

// A position in normal play as the sum of its parts. `ask` answers one part, beside a heap that
// stands for the others.
Answer add_up(const Question& question, const Rules& rules, search::Budget& budget,
              const std::function<Answer(const Question&)>& ask);

// From the Grundy values of a game, its values of this kind beside a heap.
SourcePtr beside_heap(const SourcePtr& grundy_values, int heap, ValueKind kind);

// A dot game with no table. Positions that are solved in a moment are solved whole and kept, since
// a game goes on among their subsets. Each other one goes to `answer`, which has all the memory for
// that time. It must start afresh, so that no result depends on earlier calls.
SourcePtr open_game(const Game& game, const Limits& limits,
                    std::function<Answer(const Board& dots, Wanted wanted)> answer);

}  // namespace crossdot
