// From rows of cells to one board: its margins, its size and its lattice.
#include <algorithm>
#include <cmath>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

using Rows = std::span<const Row>;

bool is_filled(Token cell) { return cell.symbol != kBlank; }

// The length of a row without the blank cells at its end.
size_t filled(const Row& row) {
  return row.cells.rend() - std::find_if(row.cells.rbegin(), row.cells.rend(), is_filled);
}

// Whether the drawing has a symbol for an empty cell, so that a blank one may be no cell at all.
bool spells_empties(Rows rows, const Context& context) {
  bool zero = false, numbers_or_noughts = false;
  for (const Row& row : rows) {
    for (const Token cell : row.cells) {
      if (spells_empty(cell.symbol, context)) return true;
      zero = zero || cell.symbol == '0';
      numbers_or_noughts =
          numbers_or_noughts || cell.symbol == '1' || is_one_of(cell.symbol, kNoughtSymbols);
    }
  }
  return context.marks() && zero && numbers_or_noughts;
}

std::string one_board(size_t width, size_t height, const Context& context) {
  const bool nameable = width * height <= format::kMaxCells;
  return "give one board at a time" +
         (nameable ? context.option("if it is one, add --board " + size_name(width, height)) : "");
}

void drop_rows(std::vector<Row>& rows, size_t from, size_t count, const char* where,
               Context& context) {
  if (count == 0) return;
  context.note(
      rows[from].line,
      "skipped " + (count == 1 ? "an empty row " : std::to_string(count) + " empty rows ") + where);
  rows.erase(rows.begin() + from, rows.begin() + from + count);
}

// A sheet's empty rows below a title, or around a board that has no use for them, are its margin.
void drop_margin_rows(Table& table, bool spelled, Context& context) {
  std::vector<Row>& rows = table.rows;
  const auto shows = [](const Row& row) { return filled(row) > 0; };
  size_t above = std::find_if(rows.begin(), rows.end(), shows) - rows.begin();
  size_t below = std::find_if(rows.rbegin(), rows.rend(), shows) - rows.rbegin();
  if (!table.sheet || above == rows.size() || rows.size() == context.height()) return;
  const size_t shown = rows.size() - above - below, height = context.height();
  const bool too_many = height != 0 && rows.size() > height;
  if (spelled) {
    if (!table.titled && !(context.marks() && too_many)) above = 0;
  } else if (context.marks() && too_many && shown <= height) {
    const size_t extra = rows.size() - height;
    if (above > 0 && below > 0 && extra < above + below) {
      refuse(rows[0].line, "there are " + std::to_string(rows.size()) + " rows for a board of " +
                               std::to_string(height) +
                               ", and the empty ones above or below could be left out: remove "
                               "them, or draw an empty cell as .");
    }
    above = std::min(above, extra);
    below = extra - above;
  } else {
    below = 0;
    if (!table.titled) above = 0;
  }
  drop_rows(rows, rows.size() - below, below, "below the board", context);
  drop_rows(rows, 0, above, "above the board", context);
}

// Marks have to be on their board, so a sheet's empty columns before them are its margin too.
void drop_margin_columns(std::vector<Row>& rows, Context& context) {
  size_t margin = SIZE_MAX, longest = 0;
  for (const Row& row : rows) {
    margin = std::min<size_t>(
        margin, std::find_if(row.cells.begin(), row.cells.end(), is_filled) - row.cells.begin());
    longest = std::max(longest, filled(row));
  }
  if (margin == 0 || longest != margin + context.width()) return;
  context.note(rows[0].line, "skipped the empty columns before the board");
  for (Row& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
}

// The rows of one board are spaced alike.
void check_gaps(const Table& table, size_t width, Context& context) {
  const Rows rows =
      Rows(table.rows).subspan(std::clamp<size_t>(table.joined_rows, 1, table.rows.size()) - 1);
  const auto step = [&](size_t to) { return rows[to].line - rows[to - 1].line; };
  if (table.rows.size() == 2 && rows.size() == 2 && step(1) > 1) {
    context.note(rows[1].line, "read this row and the one on line " + std::to_string(rows[0].line) +
                                   " as one board");
  }
  for (size_t at = 2; at < rows.size(); ++at) {
    if (step(at) == step(1)) continue;
    const size_t wide = step(at) > step(1) ? at : 1;
    refuse(rows[wide - 1].line + 1, "this gap could part two boards, the second from line " +
                                        std::to_string(rows[wide].line) + " on: remove it, or " +
                                        one_board(width, table.rows.size(), context));
  }
}

// A row or column of a kind of its own may be a line between two boards.
void check_dividers(const Table& table, size_t width, bool spelled, Context& context) {
  const Rows rows = table.rows;
  const auto is_all = [](const Row& row, TextView symbols) {
    return std::all_of(row.cells.begin(), row.cells.end(),
                       [&](Token cell) { return is_one_of(cell.symbol, symbols); });
  };
  for (const TextView kind : {U" ", U"-_"}) {
    bool mixed = false, other_empties = false;
    for (const Row& row : rows) {
      for (size_t at = 0, end = is_all(row, kind) ? 0 : filled(row); at < end; ++at) {
        const char32_t symbol = row.cells[at].symbol;
        mixed = mixed || is_one_of(symbol, kind) || is_one_of(kind[0], context.dots);
        other_empties = other_empties || spells_empty(symbol, context);
      }
    }
    for (size_t at = 0; at < rows.size() && !mixed && other_empties; ++at) {
      if (!is_all(rows[at], kind) || rows[0].line == rows.back().line ||
          (kind != U" " && width < 2))
        continue;
      const auto is_other = [&](const Row& row) { return !is_all(row, kind); };
      if (std::any_of(rows.begin(), rows.begin() + at, is_other) &&
          std::any_of(rows.begin() + at, rows.end(), is_other)) {
        refuse(rows[at].line,
               "this line could be an empty row or part two boards: draw its cells like the other "
               "empty ones, or " +
                   one_board(width, rows.size(), context));
      }
      if (kind != U" ") context.note(rows[at].line, "read the dashes as a row of empty cells");
      // The rest of this margin is the same.
      at = std::find_if(rows.begin() + at, rows.end(), is_other) - rows.begin();
    }
  }
  const std::vector<Token>& first = rows[0].cells;
  const auto start = std::find_if(first.begin(), first.end(), is_filled);
  const size_t gap = std::find_if_not(start, first.end(), is_filled) - first.begin();
  const auto is_parted = [&](const Row& row) {
    return gap < filled(row) && !is_filled(row.cells[gap]);
  };
  if (spelled && rows.size() > 1 && std::all_of(rows.begin(), rows.end(), is_parted)) {
    refuse(rows[0].line, "the empty fields at column " + std::to_string(first[gap].column) +
                             " could part two boards: fill them in, or " +
                             one_board(width, rows.size(), context));
  }
}

// A spreadsheet exports an empty cell of a single column as a blank line.
void check_single_column(Rows rows) {
  for (size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].line > rows[row - 1].line + 1) {
      refuse(rows[row].line - 1,
             "a blank line in a board of one column could be an empty cell: write 0 or remove it");
    }
  }
}

// How many rows, from the top, fit a triangle.
size_t triangle_rows(Rows rows) {
  size_t count = 0;
  while (count < rows.size() && filled(rows[count]) <= count + 1 &&
         count < rows[count].cells.size())
    ++count;
  return count;
}

[[noreturn]] void refuse_ragged(Rows rows) {
  // The odd row is the first that differs from the middle length, which most rows have.
  std::vector<size_t> lengths;
  for (const Row& row : rows) lengths.push_back(row.cells.size());
  std::sort(lengths.begin(), lengths.end());
  const size_t usual = rows.size() == 2 ? rows[0].cells.size() : lengths[rows.size() / 2];
  const auto is_usual = [&](const Row& row) { return row.cells.size() == usual; };
  size_t odd = std::find_if_not(rows.begin(), rows.end(), is_usual) - rows.begin();
  const size_t model = std::find_if(rows.begin(), rows.end(), is_usual) - rows.begin();
  std::string expected = "row " + std::to_string(model + 1) + " has " + std::to_string(usual);
  if (const size_t fitting = triangle_rows(rows); fitting >= 2 && fitting < rows.size()) {
    odd = fitting;
    expected = "that row of a triangle has " + std::to_string(odd + 1);
  }
  refuse(rows[odd].line, "ragged rows: row " + std::to_string(odd + 1) + " has " +
                             count_cells(rows[odd].cells.size()) + ", but " + expected +
                             "; rows are all as long, or have 1, 2, 3, ... cells for a triangle");
}

// The width of a sheet whose rows all end in blank cells: those may be trailing separators.
size_t choose_width(Rows rows, size_t longest, size_t shortest, Context& context) {
  const size_t due = context.width(), height = rows.size();
  const bool listed = context.setting.board && height == 1 && longest <= due * context.height() &&
                      due * context.height() <= shortest;
  size_t width = longest == 0 || context.marks() ? shortest : longest;
  if (listed || (due != 0 && longest <= due && due <= shortest)) {
    width = listed ? due * context.height() : due;
  } else if (context.marks() && longest <= height && height < shortest && due == 0) {
    refuse(rows[0].line, "the separators at the ends of the rows could make this " +
                             size_name(shortest, height) + " or " + size_name(height, height) +
                             ": name the board with --board");
  }
  if (width < shortest) {
    context.note(rows[0].line, "skipped the empty columns after the board" +
                                   (due == 0 && shortest * height <= format::kMaxCells
                                        ? context.option("to keep them, add --board " +
                                                         size_name(shortest, height))
                                        : ""));
  }
  return width;
}

Sketch lay_out(const Table& table, bool spelled, Context& context) {
  const Rows rows = table.rows;
  size_t longest = 0, shortest = SIZE_MAX;
  for (const Row& row : rows) {
    longest = std::max(longest, filled(row));
    shortest = std::min(shortest, row.cells.size());
  }
  Sketch sketch;
  sketch.height = static_cast<int>(rows.size());
  const std::optional<Board>& board = context.setting.board;
  const bool any_length =
      context.setting.rows_only && !(board && board->lattice == Lattice::triangular);
  if (longest <= shortest) {
    const bool open = table.sheet && longest < shortest && !spelled;
    sketch.width = static_cast<int>(open      ? choose_width(rows, longest, shortest, context)
                                    : spelled ? longest
                                              : shortest);
    if (spelled && longest < shortest)
      context.note(rows[0].line, "skipped the empty columns after the board");
  } else if (triangle_rows(rows) == rows.size() && !(any_length && board)) {
    sketch.width = sketch.height;
    sketch.lattice = Lattice::triangular;
  } else if (any_length) {
    sketch.width = static_cast<int>(longest);
  } else {
    refuse_ragged(rows);
  }
  for (int row = 0; row < sketch.height; ++row) {
    for (int column = 0; column < std::ssize(rows[row].cells); ++column) {
      const Token token = rows[row].cells[column];
      if (is_filled(token)) sketch.marks.push_back({{column, row}, token, rows[row].line});
    }
  }
  return sketch;
}

// One row or column with a symbol for each cell of the board lists those in reading order.
void fold(Sketch& sketch, Context& context) {
  const std::optional<Board>& board = context.setting.board;
  const size_t count = static_cast<size_t>(sketch.width) * sketch.height;
  const size_t width = context.width(), height = context.height();
  if (!board) {
    const auto side = static_cast<size_t>(std::lround(std::sqrt(count)));
    if (sketch.height == 1 && side > 2 && side * side == count && count <= format::kMaxCells &&
        !context.setting.rows_only && !context.setting.shape) {
      context.note(0, "read " + count_cells(count) + " as one row; for a square, add --board " +
                          size_name(side, side));
    }
    return;
  }
  if (width == 1 || height == 1) return;
  const bool box = count == width * height && board->lattice == Lattice::square;
  if (!box && count != board->cells.size()) {
    if (count <= std::max(width, height)) return;
    const std::string cause = count_cells(count) + " in one line, but board " + board->name +
                              " has " + std::to_string(board->size());
    if (context.marks())
      refuse(sketch.marks.empty() ? 0 : sketch.marks[0].line, "there are " + cause);
    return context.note(0, "read " + cause);
  }
  for (Mark& mark : sketch.marks) {
    const int index = mark.cell.column + mark.cell.row, columns = static_cast<int>(width);
    mark.cell = box ? Cell{index % columns, index / columns} : board->cells[index];
  }
  const Drawing frame = drawing_of(*board, Family::dots, 0);
  sketch.width = frame.width;
  sketch.height = frame.height;
  sketch.lattice = frame.lattice;
}

}  // namespace

Sketch fit(Table table, Context& context) {
  if (table.rows.empty())
    refuse(0, "there is no board: the text is empty, or has only spaces and lines");
  const bool spelled = spells_empties(table.rows, context);
  drop_margin_rows(table, spelled, context);
  if (context.marks() && context.setting.board && table.sheet)
    drop_margin_columns(table.rows, context);
  Sketch sketch = lay_out(table, spelled, context);
  const size_t width = sketch.width, height = sketch.height;
  if (width == context.width() && height == context.height()) return sketch;

  const std::optional<Board>& board = context.setting.board;
  if (board && height > 1 && context.height() > 1 && context.width() > 1 &&
      width == board->cells.size()) {
    refuse(table.rows[1].line,
           "each line has all " + count_cells(width) + " of board " + board->name +
               ", so a second board starts here: give one at a time, or use --batch");
  }
  if (width == 1 && !spelled && !table.sheet && table.joined_rows < height)
    check_single_column(table.rows);
  check_gaps(table, width, context);
  check_dividers(table, width, spelled, context);
  if (table.flat && (width == 1 || height == 1)) fold(sketch, context);
  return sketch;
}

}  // namespace crossdot::drawn
