#include "support/naive.h"

#include <array>
#include <set>

namespace crossdot::test {
namespace {

// Row step and column step along h, v, d and a.
constexpr std::array<std::array<int, 2>, 4> kSteps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

class Grid {
 public:
  Grid(int width, int height) : rows_(height, std::string(width, ' ')) {}

  int height() const { return static_cast<int>(rows_.size()); }
  int width() const { return static_cast<int>(rows_[0].size()); }
  bool inside(int row, int column) const {
    return row >= 0 && row < height() && column >= 0 && column < width();
  }
  char& at(int row, int column) { return rows_[row][column]; }

  // The cells that hold `mark`, numbered in reading order. A blank is a hole.
  uint64_t mask_of(char mark) const {
    uint64_t mask = 0, next = 1;
    for (const std::string& row : rows_) {
      for (const char cell : row) {
        if (cell == mark) mask |= next;
        if (cell != ' ') next <<= 1;
      }
    }
    return mask;
  }

 private:
  std::vector<std::string> rows_;
};

class DotSearch {
 public:
  explicit DotSearch(const Game& game)
      : game_(game),
        grid_(game.board.width(), game.board.height()),
        known_(size_t{1} << game.board.size()) {}

  bool lost(uint64_t position) {
    for (const Cell cell : game_.board.cells) {
      grid_.at(cell.row, cell.column) = position % 2 != 0 ? 'o' : '.';
      position /= 2;
    }
    return lost();
  }

 private:
  struct Found {
    bool move = false, win = false;
  };

  bool lost() {
    char& known = known_[grid_.mask_of('o')];
    if (known != 0) return known == 'L';
    Found found;
    for (int direction = 0; direction < 4; ++direction) {
      if ((game_.rules.directions >> direction & 1) == 0) continue;
      for (int row = 0; row < grid_.height(); ++row) {
        for (int column = 0; column < grid_.width(); ++column)
          cross(row, column, direction, 1, found);
      }
    }
    known = (found.move ? !found.win : game_.rules.normal) ? 'L' : 'W';
    return known == 'L';
  }

  // Crosses this dot as the move's `length`-th, and then either stops or goes on.
  void cross(int row, int column, int direction, int length, Found& found) {
    const Rules& rules = game_.rules;
    if (grid_.at(row, column) != 'o' || (rules.max_run != 0 && length > rules.max_run)) return;
    grid_.at(row, column) = '.';
    if (length >= rules.min_run) {
      found.move = true;
      found.win = found.win || lost();
    }
    const auto [down, across] = kSteps[direction];
    for (int by = 1; grid_.inside(row + by * down, column + by * across) && (by == 1 || rules.gaps);
         ++by) {
      cross(row + by * down, column + by * across, direction, length + 1, found);
    }
    grid_.at(row, column) = 'o';
  }

  const Game& game_;
  Grid grid_;
  std::vector<char> known_;
};

bool has_line(Grid& grid, char mark, int k) {
  for (int cell = 0; cell < grid.width() * grid.height(); ++cell) {
    for (const auto& [down, across] : kSteps) {
      int row = cell / grid.width(), column = cell % grid.width(), length = 0;
      for (; grid.inside(row, column) && grid.at(row, column) == mark;
           row += down, column += across)
        ++length;
      if (length >= k) return true;
    }
  }
  return false;
}

bool is_better(MinimaxValue a, MinimaxValue b) {
  if (a.outcome != b.outcome) return a.outcome > b.outcome;
  return a.outcome == CROSSDOT_WIN ? a.distance < b.distance : a.distance > b.distance;
}

MinimaxValue minimax(Grid& grid, char mover, int k, std::map<uint64_t, MinimaxValue>& known) {
  const uint64_t position = grid.mask_of('X') | grid.mask_of('O') << 32;
  if (known.contains(position)) return known[position];
  const char other = mover == 'X' ? 'O' : 'X';
  if (has_line(grid, other, k)) return known[position] = {CROSSDOT_LOSS, 0};
  if (grid.mask_of('.') == 0) return known[position] = {CROSSDOT_DRAW, 0};
  MinimaxValue best{CROSSDOT_LOSS, 0};
  for (int cell = 0; cell < grid.width() * grid.height(); ++cell) {
    char& mark = grid.at(cell / grid.width(), cell % grid.width());
    if (mark != '.') continue;
    mark = mover;
    const MinimaxValue reply = minimax(grid, other, k, known);
    mark = '.';
    const MinimaxValue value{CROSSDOT_WIN + CROSSDOT_LOSS - reply.outcome, reply.distance + 1};
    if (is_better(value, best)) best = value;
  }
  return known[position] = best;
}

}  // namespace

std::vector<bool> naive_losses(const Game& game) {
  DotSearch search(game);
  std::vector<bool> losses(size_t{1} << game.board.size());
  for (size_t position = 0; position < losses.size(); ++position)
    losses[position] = search.lost(position);
  return losses;
}

std::vector<Value> naive_values(const Game& game) {
  std::vector<Value> values;
  for (Mask position = 0; position <= game.board.full(); ++position) {
    std::optional<MinimaxValue> best;
    std::set<int> seen;
    for (const Mask move : game.masks) {
      if (!contains(position, move)) continue;
      const Value after = values[position ^ move];
      const MinimaxValue value{opposite(after.outcome), after.distance + 1};
      if (!best || is_better(value, *best)) best = value;
      seen.insert(after.grundy);
    }
    int grundy = best || game.rules.normal ? 0 : 1;
    while (seen.contains(grundy)) ++grundy;
    const MinimaxValue value =
        best.value_or(MinimaxValue{game.rules.normal ? CROSSDOT_LOSS : CROSSDOT_WIN, 0});
    values.push_back({value.outcome, value.distance, grundy});
  }
  for (Value& value : values) {
    if (game.rules.value != ValueKind::distance) value.distance = CROSSDOT_NO_DISTANCE;
    if (game.rules.value != ValueKind::grundy) value.grundy = CROSSDOT_NO_GRUNDY;
  }
  return values;
}

std::map<uint64_t, MinimaxValue> naive_minimax(int width, int height, int k) {
  Grid grid(width, height);
  for (int cell = 0; cell < width * height; ++cell) grid.at(cell / width, cell % width) = '.';
  std::map<uint64_t, MinimaxValue> known;
  minimax(grid, 'X', k, known);
  return known;
}

}  // namespace crossdot::test
