#include "board/shape_file.h"

#include <fstream>

#include "board/error.h"

namespace crossdot {

Board read_shape_file(const std::filesystem::path& path) {
  std::ifstream in(path);
  if (!in) throw RunError("cannot read " + path.string());
  Board board{path.stem().string(), Lattice::square, {}};
  int row = 0;
  for (std::string line; std::getline(in, line); ++row) {
    for (int column = 0; column < static_cast<int>(line.size()); ++column) {
      const char mark = line[column];
      if (mark == '1' || mark == 'o') {
        board.cells.push_back({column, row});
      } else if (mark != '0' && mark != '.') {
        throw InputError(path.string() + ", line " + std::to_string(row + 1) + ": unknown mark");
      }
    }
  }
  if (board.cells.empty() || board.size() > format::kMaxCells) {
    throw InputError(path.string() + ": a board has 1 to 64 cells");
  }
  return board;
}

}  // namespace crossdot
