#include "board/board.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>

#include "board/error.h"
#include "board/shape_file.h"

namespace crossdot {
namespace {

// A side's length, held at a value that is too large for any board but cannot overflow.
std::optional<int> parse_side(std::string_view digits) {
  if (digits.empty()) return std::nullopt;
  int side = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    side = std::min(10 * side + (digit - '0'), 1000);
  }
  return side;
}

void check_size(const std::string& text, int cells) {
  if (cells == 0) throw InputError("board " + text + " has no cells: a side must be at least 1");
  if (cells > format::kMaxCells) {
    throw InputError("board " + text + " is too large: a board has at most " +
                     std::to_string(format::kMaxCells) + " cells");
  }
}

Board nimbi() {
  Board board = triangle(5);
  board.name = "nimbi";
  for (const Cell corner : {Cell{0, 0}, Cell{0, 4}, Cell{4, 4}}) std::erase(board.cells, corner);
  return board;
}

}  // namespace

int Board::width() const {
  int width = 0;
  for (const Cell cell : cells) width = std::max(width, cell.column + 1);
  return width;
}

int Board::height() const { return cells.empty() ? 0 : cells.back().row + 1; }

int Board::bit_of(Cell cell) const {
  const auto found = std::lower_bound(cells.begin(), cells.end(), cell);
  return found != cells.end() && *found == cell ? static_cast<int>(found - cells.begin()) : -1;
}

Board rectangle(int width, int height) {
  Board board{std::to_string(width) + "x" + std::to_string(height), Lattice::square, {}};
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) board.cells.push_back({column, row});
  }
  return board;
}

Board triangle(int rows) {
  Board board{"tri" + std::to_string(rows), Lattice::triangular, {}};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column <= row; ++column) board.cells.push_back({column, row});
  }
  return board;
}

Board load_board(const std::string& text) {
  const std::string_view view = text;
  if (const size_t cross = view.find_first_of("xX"); cross != std::string_view::npos) {
    const auto width = parse_side(view.substr(0, cross));
    const auto height = parse_side(view.substr(cross + 1));
    if (width && height) {
      check_size(text, *width * *height);
      return rectangle(*width, *height);
    }
  }
  if (const auto rows = view.starts_with("tri") ? parse_side(view.substr(3)) : std::nullopt) {
    check_size(text, *rows * (*rows + 1) / 2);
    return triangle(*rows);
  }
  if (text == "nimbi") return nimbi();

  std::error_code ignored;
  if (!std::filesystem::exists(text, ignored)) {
    throw InputError("'" + text + "' is not a board: give WxH (such as 4x4), triN (such as tri5) " +
                     "or a shape file, and there is no file with this name");
  }
  return read_shape_file(text);
}

}  // namespace crossdot
