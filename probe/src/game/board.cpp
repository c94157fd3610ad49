#include "game/board.h"

#include <algorithm>
#include <climits>
#include <string_view>

#include "system/error.h"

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

void check_size(const std::string& name, int cells) {
  if (cells == 0) throw bad_input("board " + name + " has no cells: a side must be at least 1");
  if (cells > kMaxCells) {
    throw bad_input("board " + name + " is too large: a board has at most " +
                    std::to_string(kMaxCells) + " cells");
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

std::vector<int> Board::lay(std::span<const Cell> some, Cell from, Cell onto) const {
  std::vector<int> bits;
  for (const Cell cell : some) {
    const int64_t column = int64_t{cell.column} - from.column + onto.column;
    const int64_t row = int64_t{cell.row} - from.row + onto.row;
    if (std::min(column, row) < 0 || std::max(column, row) > INT_MAX) return {};
    const int index = bit_of({static_cast<int>(column), static_cast<int>(row)});
    if (index < 0) return {};
    bits.push_back(index);
  }
  return bits;
}

Mask mask_of(std::span<const int> bits) {
  Mask mask = 0;
  for (const int index : bits) mask |= bit(index);
  return mask;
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

std::optional<Board> find_board(const std::string& name) {
  const std::string_view view = name;
  if (const size_t cross = view.find_first_of("xX"); cross != std::string_view::npos) {
    const auto width = parse_side(view.substr(0, cross));
    const auto height = parse_side(view.substr(cross + 1));
    if (width && height) {
      check_size(name, *width * *height);
      return rectangle(*width, *height);
    }
  }
  if (const auto rows = view.starts_with("tri") ? parse_side(view.substr(3)) : std::nullopt) {
    check_size(name, *rows * (*rows + 1) / 2);
    return triangle(*rows);
  }
  return name == "nimbi" ? std::optional(nimbi()) : std::nullopt;
}

Board board_of_dots(const Board& board, Mask dots) {
  Board part{board.name, board.lattice, {}};
  for_each_bit(dots, [&](int dot) { part.cells.push_back(board.cells.at(dot)); });
  return part;
}

}  // namespace crossdot
