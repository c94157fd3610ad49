#include "game/notation.h"

#include <algorithm>
#include <charconv>

#include "system/error.h"

namespace crossdot {
namespace {

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

int sign(int number) { return number > 0 ? 1 : number < 0 ? -1 : 0; }

// The cells from `first` to `last`, or none if no row, column or diagonal joins them.
std::vector<Cell> run_between(Cell first, Cell last) {
  const int across = last.column - first.column, down = last.row - first.row;
  if (across != 0 && down != 0 && std::abs(across) != std::abs(down)) return {};
  std::vector<Cell> run{first};
  while (run.back() != last) {
    run.push_back({run.back().column + sign(across), run.back().row + sign(down)});
  }
  return run;
}

// The digits as a picture: of the board if they fill it, or else of one row.
std::string digits_as_picture(std::string_view digits, const Board& board) {
  if (std::ssize(digits) != board.size()) return std::string(digits) + "/";
  Mask position = 0;
  for (int index = 0; index < board.size(); ++index) {
    if (digits[index] == '1') position |= bit(index);
  }
  return picture(board, Family::dots, position);
}

void refuse_if_ambiguous(std::string_view word, const Board& board) {
  if (word.size() < 2 || word.find_first_not_of("01") != std::string_view::npos) return;
  if (word[0] != '0' && std::ssize(word) != board.size()) return;
  throw bad_input(quote(word) + " could be a number or a picture: write 0b" + std::string(word) +
                  " for the number (a1 is its last digit) or " + digits_as_picture(word, board) +
                  " for the picture (a1 is its first)");
}

std::string count_marks(Mask marks, const char* side) {
  return std::to_string(std::popcount(marks)) + " " + side;
}

}  // namespace

std::string column_name(int column) {
  std::string name;
  for (; column >= 0; column = column / 26 - 1) {
    name.insert(name.begin(), static_cast<char>('a' + column % 26));
  }
  return name;
}

std::optional<int> parse_column(std::string_view letters) {
  int count = 0;
  for (const char letter : letters) {
    if (lower(letter) < 'a' || lower(letter) > 'z') return std::nullopt;
    count = 26 * count + (lower(letter) - 'a' + 1);
    if (count > kMaxSide) return std::nullopt;
  }
  return count == 0 ? std::nullopt : std::optional(count - 1);
}

std::string cell_name(Cell cell) { return column_name(cell.column) + std::to_string(cell.row + 1); }

std::optional<Cell> parse_cell(std::string_view name) {
  const size_t digits = std::min(name.find_first_of("0123456789"), name.size());
  const std::optional<int> column = parse_column(name.substr(0, digits));
  int row = 0;
  const char* end = name.data() + name.size();
  const auto [stop, error] = std::from_chars(name.data() + digits, end, row);
  if (!column || error != std::errc{} || stop != end || row > kMaxSide) return std::nullopt;
  return Cell{*column, row - 1};
}

std::string move_name(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  if (cells.size() > 1 && cells == run_between(cells.front(), cells.back())) {
    return cell_name(cells.front()) + "-" + cell_name(cells.back());
  }
  std::string name;
  for (const Cell cell : cells) name.append(name.empty() ? "" : "+").append(cell_name(cell));
  return name;
}

std::string move_name(const Board& board, Mask move) { return move_name(cells_of(board, move)); }

std::vector<Cell> parse_move(std::string_view text) {
  const bool run = text.find('+') == std::string_view::npos;
  std::vector<Cell> cells;
  for (size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(run ? '-' : '+', start), text.size());
    const std::optional<Cell> cell = parse_cell(trimmed(text.substr(start, end - start)));
    if (!cell || (run && cells.size() == 2)) {
      throw bad_input(quote(trimmed(text)) + " is not a move: " +
                      (run ? "type a cell such as b1, or the two ends of a run such as b1-a2"
                           : "put one cell after each +, as in a1+b1+b2"));
    }
    cells.push_back(*cell);
  }
  std::sort(cells.begin(), cells.end());
  if (run) {
    std::vector<Cell> between = run_between(cells.front(), cells.back());
    if (!between.empty()) return between;
    throw bad_input(cell_name(cells.front()) + " and " + cell_name(cells.back()) +
                    " are not in one row, column or diagonal");
  }
  const auto twice = std::adjacent_find(cells.begin(), cells.end());
  if (twice != cells.end()) throw bad_input(cell_name(*twice) + " is named twice");
  return cells;
}

std::string hex_name(uint64_t mask) {
  char digits[16];
  return "0x" + std::string(digits, std::to_chars(digits, std::end(digits), mask, 16).ptr);
}

const char* outcome_word(crossdot_outcome outcome) {
  if (outcome == kUnknown.outcome) return "unknown";
  return outcome == CROSSDOT_WIN ? "win" : outcome == CROSSDOT_LOSS ? "loss" : "draw";
}

std::string value_text(Value value) {
  std::string word = outcome_word(value.outcome);
  if (value.grundy != CROSSDOT_NO_GRUNDY) return word + " *" + std::to_string(value.grundy);
  if (value.distance == CROSSDOT_NO_DISTANCE) return word;
  return word + " in " + std::to_string(value.distance);
}

bool is_picture(std::string_view word) { return word.find('/') != std::string_view::npos; }

uint64_t parse_number(std::string_view word, const Board& board) {
  word = trimmed(word);
  if (word.empty()) throw bad_input("the position is empty: give a number or a picture");
  refuse_if_ambiguous(word, board);
  const char prefix = word.size() >= 2 && word[0] == '0' ? lower(word[1]) : '\0';
  const int base = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 10;
  const std::string_view digits = word.substr(base == 10 ? 0 : 2);
  uint64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
  if (error == std::errc{} && stop == end) return number;

  std::string cause = "give a number (6110, 0x17de, 0b1011) or a picture (0111/1011/1110/1000)";
  if (digits.empty()) {
    cause = "no digits follow the prefix";
  } else if (stop == end) {
    cause = "it does not fit in 64 bits";
  } else if (word[0] == '-' && word.size() > 1 && word[1] >= '0' && word[1] <= '9') {
    cause = "it is negative";
  } else if (word.find_first_not_of("oOxX*.-_") == std::string_view::npos) {
    cause = "a picture has a / between its rows, or after its only row";
  } else if (stop != word.data()) {
    const char* kind = base == 16 ? "hexadecimal" : base == 2 ? "binary" : "decimal";
    cause =
        quote({stop, static_cast<size_t>(end - stop)}) + " is not part of a " + kind + " number";
  }
  throw bad_input(quote(word) + " is not a position: " + cause);
}

uint64_t parse_number_on(std::string_view word, const Board& board, Family family) {
  const uint64_t position = parse_number(word, board);
  const Mask cells = board.full();
  if (!contains(family == Family::mnk ? mnk_position(cells, cells) : cells, position)) {
    throw bad_input(quote(trimmed(word)) + " has bits outside board " + board.name +
                    ", which has " + std::to_string(board.size()) + " cells");
  }
  return position;
}

namespace {

std::string picture_with(const Drawing& drawing, char empty) {
  std::vector<std::string> rows;
  rows.reserve(drawing.height);
  for (int row = 0; row < drawing.height; ++row) {
    rows.emplace_back(drawing.lattice == Lattice::triangular ? row + 1 : drawing.width, empty);
  }
  for (const Cell cell : drawing.dots) rows[cell.row][cell.column] = '1';
  for (const Cell cell : drawing.xs) rows[cell.row][cell.column] = 'X';
  for (const Cell cell : drawing.os) rows[cell.row][cell.column] = 'O';
  std::string text;
  for (const std::string& row : rows) text.append(row).append("/");
  if (rows.size() > 1) text.pop_back();
  return text;
}

}  // namespace

std::string picture(const Drawing& drawing) {
  return picture_with(drawing, drawing.xs.empty() && drawing.os.empty() ? '0' : '.');
}

std::string picture(const Board& board, Family family, uint64_t position) {
  return picture_with(drawing_of(board, family, position), family == Family::mnk ? '.' : '0');
}

namespace {

std::optional<std::string> flaw_in(const Game& game, uint64_t position) {
  const Mask xs = x_marks(position), os = o_marks(position);
  if (!contains(game.board.full(), xs | os)) return "it has marks outside the board";
  if ((xs & os) != 0) return "X and O are both on " + cell_name(cells_of(game.board, xs & os)[0]);
  const int lead = std::popcount(xs) - std::popcount(os);
  if (lead != 0 && lead != 1) {
    return "the counts are wrong: it has " + count_marks(xs, "X") + " and " + count_marks(os, "O") +
           ", but X moves first and so has as many marks as O, or one more";
  }
  const Mask mover = lead == 1 ? os : xs, last = lead == 1 ? xs : os;
  bool mover_has_line = false, last_has_line = false;
  Mask on_every_line = last;
  for (const Mask line : game.masks) {
    mover_has_line = mover_has_line || contains(mover, line);
    if (!contains(last, line)) continue;
    last_has_line = true;
    on_every_line &= line;
  }
  const std::string mover_name = lead == 1 ? "O" : "X", last_name = lead == 1 ? "X" : "O";
  if (mover_has_line && last_has_line) return "both X and O have a line";
  if (mover_has_line) return last_name + " has moved after " + mover_name + " made a line";
  if (last_has_line && on_every_line == 0) {
    return last_name + " has lines that no single last move made";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> why_unreachable(const Game& game, uint64_t position) {
  std::optional<std::string> flaw = flaw_in(game, position);
  const uint64_t swapped = mnk_position(o_marks(position), x_marks(position));
  if (!flaw || flaw_in(game, swapped)) return flaw;
  return *flaw + ". If O began, swap the marks: " + picture(game.board, Family::mnk, swapped);
}

}  // namespace crossdot
