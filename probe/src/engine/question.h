// What the engine is asked about a position of a dot game, which may be too large for masks, and
// what it answers.
#pragma once

#include "search/budget.h"
#include "values/value_source.h"

namespace crossdot {

struct Question {
  std::vector<Board> parts;  // in the reading order of their first dots
  ValueKind kind;
  Wanted wanted;
  bool shows_parts = false;
  int heap = 0;  // a Nim heap beside the parts, which in normal play stands for any others
};

struct CellMove {
  std::vector<Cell> cells;
  Value value;  // for the player who makes it
};

struct ValuedPart {
  Board dots;
  int grundy;
};

struct Answer {
  Value value = kUnknown;
  std::optional<CellMove> best_move{};  // if it is wanted and known, and the game is not over
  bool is_best_try = false;             // it was chosen among the losing moves, and is not just any
  std::vector<CellMove> moves{};        // if all are wanted; best first, and some may be unknown
  std::vector<ValuedPart> parts{};      // if they are to be shown, and were added up
  std::optional<search::Limit> limit{};  // why not all that is wanted is known
};

// The parts that are the same game, as their places. The smallest come first.
using EqualParts = std::vector<size_t>;
std::vector<EqualParts> group_parts(std::span<const Board> parts, const Rules& rules);

// Adds the moves of the first of some equal parts for each of them.
void add_moves(Answer& answer, std::span<const CellMove> moves, std::span<const Board> parts,
               const EqualParts& equal);

// The answer of a source for a position of its game, of either family.
Answer answer_from(const ValueSource& source, uint64_t position, Wanted wanted);

// Puts the moves in order, and gives those that are unknown what the position's value says of them.
void rank_moves(Answer& answer);

}  // namespace crossdot
