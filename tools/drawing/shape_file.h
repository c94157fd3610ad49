// Boards of any shape, drawn in a text file.
#pragma once

#include <functional>

#include "game/rules.h"

namespace crossdot {

// The dots of the drawing are the board's cells, with empty margins cropped, and the file's stem is
// its name. What the reader skips is named on stderr.
Board read_shape_file(const std::string& path);

// The same for resolve_game. The rules may allow uneven rows, and `quiet` keeps stderr empty.
std::function<Board(const std::string&)> shape_reader(const RuleOptions& rules, bool quiet = false);

}  // namespace crossdot
