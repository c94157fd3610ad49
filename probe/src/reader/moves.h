// The legal moves of a position, with their values.
#pragma once

#include "reader/table.h"

namespace crossdot::reader {

// Best first.
std::vector<crossdot_move> ranked_moves(const Table& table, uint64_t position);

crossdot_move best_move(const Table& table, uint64_t position);

}  // namespace crossdot::reader
