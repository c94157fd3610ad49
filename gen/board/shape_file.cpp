#include "board/shape_file.h"

#include <iostream>

#include "board/drawing_reader.h"
#include "board/error.h"

namespace crossdot {

Board read_shape_file(const std::filesystem::path& path) {
  const Reading reading = read_drawing_file(path.string());
  for (const std::string& note : reading.notes) std::cerr << note << '\n';
  const size_t cells = reading.drawing.dots.size();
  if (cells == 0) {
    throw InputError(path.string() + ": the shape has no cells: draw each as 1 or o");
  }
  if (cells > format::kMaxCells) {
    throw InputError(path.string() + ": the shape has " + std::to_string(cells) +
                     " cells, and a board has at most " + std::to_string(format::kMaxCells));
  }
  return shape_of(reading.drawing, path.stem().string());
}

}  // namespace crossdot
