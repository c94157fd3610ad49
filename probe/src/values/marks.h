// The values of all positions of k in a row on a small board, found by a search from the empty one.
#pragma once

#include "values/value_source.h"

namespace crossdot {

// Fails with CROSSDOT_TOO_LARGE past 16 cells, or if the values do not fit in `bytes`.
SourcePtr solve_marks(const Game& game, uint64_t bytes);

}  // namespace crossdot
