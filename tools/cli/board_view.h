// Draws a board with its coordinates, in a form that the reader of drawn boards takes back.
#pragma once

#include "game/drawing.h"

namespace crossdot {

struct ViewStyle {
  bool unicode = false;
  bool colour = false;
};

// What standard output can show: ASCII unless it is a terminal with a UTF-8 locale, and no colour
// unless it is a terminal, TERM is not "dumb" and NO_COLOR is unset or empty.
ViewStyle stdout_style();

// Whole lines. The `marked` cells stand in brackets. In a very large drawing, a ~ replaces each
// stretch of empty rows or columns. Captions may go above and below it, but not beside it.
std::string draw_board(const Drawing& drawing, const ViewStyle& style,
                       const std::vector<Cell>& marked = {});

}  // namespace crossdot
