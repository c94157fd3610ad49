// Chooses the block cells of a dot game, and the order of all cells.
#pragma once

#include "plan/layout.h"

namespace crossdot {

Layout choose_cell_order(const Game& game, const Settings& settings);

}  // namespace crossdot
