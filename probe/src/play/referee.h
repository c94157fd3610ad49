// Reads moves as people type them, and says why one is illegal.
#pragma once

#include <crossdot/play.h>

#include "game/drawing.h"
#include "values/value_source.h"

namespace crossdot {

struct IllegalMove : Failure {
  IllegalMove(crossdot_reason why, const std::string& text, Cell blamed = {-1, -1})
      : Failure(CROSSDOT_ILLEGAL_MOVE, text), reason(why), cell(blamed) {}

  crossdot_reason reason;
  Cell cell;
};

// The legal move that was typed, or else IllegalMove is thrown. `drawn` gives the size and the
// holes of the board as the player sees it.
Mask read_move(const ValueSource& source, const Drawing& drawn, const std::string& text,
               uint64_t position);

// The same for the cells of a move.
void check_move(const ValueSource& source, const Drawing& drawn, Mask move, uint64_t position);

// For the player to move, or nothing while the game goes on.
std::optional<crossdot_outcome> result_of(const ValueSource& source, uint64_t position);

// Such as "a row or a column", and "1 to 2 dots".
std::string line_words(const Rules& rules);
std::string length_words(const Rules& rules);

}  // namespace crossdot
