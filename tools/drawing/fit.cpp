// From rows of cells to one board: its margins, its size and its lattice.
#include <cmath>

#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

// A sheet's empty rows are no cells below a title, or in a drawing that spells its empty cells.
// Marks have to be on their board, so rows and columns that it has no room for are no cells either.
void drop_margins(Grid& grid, bool spelled, Context& context) {
  std::vector<Row>& rows = grid.rows;
  const size_t size = rows.size(), above = find_if(rows, &Row::filled) - rows.begin();
  const size_t below = find_if(rows.rbegin(), rows.rend(), &Row::filled) - rows.rbegin();
  size_t margin = kNowhere, longest = 0;
  bool blanks = false;  // between the cells of a row
  for (const Row& row : rows) {
    margin = std::min(margin, row.cells.find_first_not_of(' '));
    longest = std::max(longest, row.filled());
    blanks = blanks || has_any(trim({row.cells}), U" ");
  }
  if (context.marks && margin > 0 && above < size && longest == margin + context.width) {
    context.skip("empty columns before the board", {{}, rows[0].line});
    for (Row& row : rows) row.cells.erase(0, margin);
  }
  if (above == size || size == context.height || grid.labelled) return;
  const size_t extra = context.marks && context.board ? size - std::min(size, context.height) : 0;
  if (!spelled && extra > 0 && above > 0 && below > 0 && extra < above + below)
    refuse(rows[0].line, "the board has no room for all the empty rows: draw an empty cell as .");
  size_t top = grid.titled || extra > 0 ? above : 0;
  if (!spelled && extra > 0) top = std::min(above, extra);
  const size_t bottom = spelled ? below : std::min(below, extra - std::min(extra, top));
  size_t at = 0;
  std::erase_if(rows, [&](const Row& row) {
    const bool spare =
        at < top || at + bottom >= size || (spelled && !blanks && at > above && row.filled() == 0);
    if (++at, spare) context.skip("empty row", {{}, row.line});
    return spare;
  });
}

// The width of rows that all end in blank cells, which may be a sheet's trailing separators.
size_t width_between(size_t longest, size_t shortest, const Grid& grid, Context& context) {
  const auto has_room = [&](size_t cells) {
    return cells != 0 && longest <= cells && cells <= shortest;
  };
  const size_t height = grid.height(), cells = context.width * context.height;
  if (height == 1 && has_room(cells)) return cells;
  if (has_room(context.width)) return context.width;
  if (context.marks && !context.board && has_room(height) && height < shortest)
    refuse(grid.rows[0].line, "this could be ", shortest, "x", height, " or ", height, "x", height,
           ": add --board");
  return longest == 0 || context.marks ? shortest : longest;
}

[[noreturn]] void refuse_ragged(const std::vector<Row>& rows, size_t triangle_rows) {
  // The odd row is the first that differs from the middle length, which most rows have.
  std::vector<Row> sorted = rows;
  std::ranges::sort(sorted, {}, [](const Row& row) { return row.cells.size(); });
  const size_t usual = (rows.size() == 2 ? rows[0] : sorted[rows.size() / 2]).cells.size();
  const auto first = [&](bool is_usual) -> size_t {
    return find_if(rows, [&](auto& row) { return (row.cells.size() == usual) == is_usual; }) -
           rows.begin();
  };
  const bool triangle = triangle_rows > 1 && triangle_rows < rows.size();
  const size_t odd = triangle ? triangle_rows : first(false);
  refuse(rows[odd].line, "ragged rows: row ", odd + 1, " has ", rows[odd].cells.size(),
         " cells, but ",
         triangle ? message(0, "that row of a triangle has ", odd + 1)
                  : message(0, "row ", first(true) + 1, " has ", usual));
}

// One row or column with a symbol for each cell of the board lists those in reading order.
void fold(Grid& grid, Context& context) {
  const size_t size = grid.width * grid.height(), side = std::lround(std::sqrt(size));
  const std::string square = context.or_board("a square", side, side);
  if (!context.board && !context.rows_only && side > 2 && side * side == size && !square.empty())
    context.note("read the cells as one line" + square);
  if (context.width < 2 || context.height < 2) return;
  const Drawing whole = drawing_of(*context.board, Family::dots, 0);
  const bool triangular = whole.lattice == Lattice::triangular;
  const Board& board = *context.board;
  const bool lists_holes = size == context.width * context.height && !triangular;
  if (!lists_holes && size != board.cells.size()) {
    if (!context.marks || size <= std::max(context.width, context.height)) return;
    refuse(grid.rows[0].line, "there are ", size, " cells in one line, but the board has ",
           board.size());
  }
  std::vector rows(whole.height,
                   Row{grid.rows[0].line, Text(whole.width, ' '), std::vector(whole.width, 1)});
  for (int at = 0; at < static_cast<int>(size); ++at) {
    const Cell to = lists_holes ? Cell{at % whole.width, at / whole.width} : board.cells[at];
    const Row& from = grid.rows[at / grid.width];
    if (at % grid.width >= from.cells.size()) continue;
    rows[to.row].cells[to.column] = from.cells[at % grid.width];
    rows[to.row].columns[to.column] = from.columns[at % grid.width];
  }
  grid.rows = rows;
  grid.width = whole.width;
  grid.triangular = triangular;
}

}  // namespace

bool Grid::evenly_spaced() const {
  const auto is_odd = [&](int one, int next) { return next - one != rows[1].line - rows[0].line; };
  return std::ranges::adjacent_find(rows, is_odd, &Row::line) == rows.end();
}

Grid fit(Grid grid, Context& context) {
  const Text symbols = grid.symbols();
  if (symbols.empty()) refuse(0, "there is no board: the text has only spaces and lines");
  const bool spelled =
      context.spells_empties(symbols) || (has_any(symbols, U"0") && has_any(symbols, U"1oO"));
  if (grid.sheet) drop_margins(grid, spelled, context);
  const std::vector<Row>& rows = grid.rows;
  size_t longest = 0, shortest = kNowhere, growing = 0;
  bool padded = false;  // whoever ends one row with an empty cell would fill up all
  for (const Row& row : rows) {
    longest = std::max(longest, row.filled());
    shortest = std::min(shortest, row.cells.size());
    if (&row == &rows[growing] && row.filled() <= growing + 1 && growing < row.cells.size())
      ++growing;
    padded = padded || row.cells.empty() || !context.is_dot(row.cells.back());
  }
  const bool any_length =
      context.rows_only && !(context.board && context.board->lattice == Lattice::triangular);
  grid.width = longest;
  if (longest <= shortest) {
    if (!spelled)
      grid.width = grid.sheet ? width_between(longest, shortest, grid, context) : shortest;
    const std::string keep = spelled ? "" : context.or_board("all", shortest, rows.size());
    if (grid.width < shortest)
      context.note(message(rows[0].line, "skipped the empty columns at the end", keep));
  } else if (growing == rows.size() && !context.marks && !(any_length && context.board) &&
             !grid.placed) {
    grid.width = rows.size();
    grid.triangular = true;
  } else if (!any_length && !grid.placed &&
             (padded || !(context.shape || (!context.named.empty() && !spelled)))) {
    refuse_ragged(rows, growing);
  }
  if (!grid.triangular && grid.width * rows.size() > kMaxDrawingBytes)
    refuse(rows[0].line, "a drawing has at most 1,000,000 cells, the empty ones included");
  if (grid.is_board(context)) return grid;

  const auto skips_line = [](int one, int next) { return next == one + 2; };
  const auto above = std::ranges::adjacent_find(rows, skips_line, &Row::line);
  if (grid.width == 1 && !spelled && !grid.sheet && !grid.whole && above != rows.end())
    refuse(above->line + 1,
           "in a single column, this could be an empty cell: write 0 or remove it");
  const size_t gap = rows[0].cells.find(' ', rows[0].cells.find_first_not_of(' '));
  if (spelled && rows.size() > 1 &&
      all_of(rows, [&](auto& row) { return gap < row.filled() && row.cells[gap] == ' '; }))
    refuse(rows[0].line, "an empty column could part two boards",
           context.or_board("one", grid.width, rows.size()));
  if (grid.flat && (grid.width == 1 || rows.size() == 1)) fold(grid, context);
  return grid;
}

}  // namespace crossdot::drawn
