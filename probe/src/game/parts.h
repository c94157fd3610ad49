// Splits dots into the parts that no move joins.
#pragma once

#include "game/rules.h"

namespace crossdot {

// The cells of the board, which may be any number, are the dots. The parts come in the reading
// order of their first cells. A dot that no move takes is in none.
std::vector<Board> split_into_parts(const Board& dots, const Rules& rules);

}  // namespace crossdot
