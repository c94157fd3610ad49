// A small dot game, answered from the source of a larger one that it fits into.
#pragma once

#include "values/value_source.h"

namespace crossdot {

// Lays all cells of a dot game into the table, shifted, rotated or reflected, so that the table has
// exactly the game's moves among them and the same end rule and kind of value. Gives the table's
// cell for each.
std::optional<Permutation> fit_into(const Game& game, const Game& table);

// Null if the game does not fit.
SourcePtr fitted_values(const Game& game, SourcePtr larger);

}  // namespace crossdot
