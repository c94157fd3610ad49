// Solves a dot game in one shard, and answers from the solver's own memory, with nothing copied.
#pragma once

#include "reader/table.h"
#include "solve/shard_solver.h"

namespace crossdot {

// By the fast solver. `out` gets the blocks on the way, as far as it wants them.
std::shared_ptr<const reader::Table> solve_and_hold(const format::Description& description,
                                                    const Settings& settings,
                                                    const Progress& progress, PageTarget& out);

}  // namespace crossdot
