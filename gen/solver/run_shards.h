// Solves the shards that a table still lacks, in the plan's order, on one rank or several.
#pragma once

#include "board/game.h"
#include "solver/shard_solver.h"
#include "solver/team.h"

namespace crossdot {

// Every rank has a writer in the same state, over the same file. `progress` is told the share of
// the whole table that is done, and `checkpoint` is called whenever more shards are in the file.
void run_shards(TableWriter& writer, const Settings& settings, Team& team, const Progress& progress,
                const std::function<void()>& checkpoint);

// The share of the work that the writer's finished shards were.
double share_done(const TableWriter& writer);

// The whole table as bytes, with no file and no bound on memory.
format::Bytes generate_in_memory(const Game& game, const Settings& settings = {});

}  // namespace crossdot
