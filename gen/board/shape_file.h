// Boards of any shape, drawn in a text file.
#pragma once

#include <filesystem>

#include "board/board.h"

namespace crossdot {

// The dots of the drawing are the board's cells, and the file's stem is its name.
Board read_shape_file(const std::filesystem::path& path);

}  // namespace crossdot
