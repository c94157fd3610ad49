// Finds a place for a small game in the table of a larger one.
#pragma once

#include "game/game.h"

namespace crossdot {

// Lays all cells of a dot game into the table, shifted, rotated or reflected, so that the table has
// exactly the game's moves among them and the same end rule and kind of value. Gives the table's
// cell for each.
std::optional<Permutation> fit_into(const Game& game, const Game& table);

}  // namespace crossdot
