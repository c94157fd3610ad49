// The value and the moves of a position of any size.
#pragma once

#include "values/pick.h"

namespace crossdot {

// For positions that may be too large for masks.
struct CellMove {
  std::vector<Cell> cells;
  Value value;  // for the player who makes it
};

struct Detail {
  bool best_move = false, moves = false;
};

struct Evaluation {
  Value value;
  std::optional<CellMove> best_move{};  // if there is any detail, and the game is not over
  std::vector<CellMove> moves{};        // best first, and otherwise part by part
  bool is_best_try = false;  // the best move was chosen among the losing ones, and is not just any
};

// There is at least one part. The value is unknown if it is out of reach, or a best move is. Other
// moves may be unknown on their own.
Evaluation evaluate(std::span<const Part> parts, Detail detail);

}  // namespace crossdot
