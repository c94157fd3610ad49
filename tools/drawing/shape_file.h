// Boards of any shape, drawn in a text file.
#pragma once

#include "game/board.h"

namespace crossdot {

// The dots of the drawing are the board's cells, with empty margins cropped, and the file's stem is
// its name. A skipped title is echoed on stderr.
Board read_shape_file(const std::string& path);

}  // namespace crossdot
