// Heaps, as Nim has them, as a position of any dot game.
#pragma once

#include "game/drawing.h"

namespace crossdot {

// A row of that many dots for each size, placed so that no move of the rules takes dots from two.
// Throws if a listed move would, or the drawing would be too large.
Drawing draw_heaps(std::span<const int> sizes, const Rules& rules);

}  // namespace crossdot
