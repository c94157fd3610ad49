// The grammar of a board as the tools draw it: letters above the columns, a number before each row,
// brackets around a move, ~ for empty rows or columns left out, and any text around it.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

// The columns that a line of letters names, if it is spaced as the tools do it.
std::vector<int> columns_of(Span line) {
  if (trim(line) != U"a" && !trim(line).starts_with(U"a  ")) return {};
  std::vector<int> columns;
  bool gap = false;
  for (const TextView word : words(line)) {
    const int column = parse_column(to_utf8(word)).value_or(-1),
              due = columns.empty() ? 0 : columns.back() + 1;
    if (word != U"~" && (gap ? column < due : column != due)) return {};
    if (!(gap = word == U"~")) columns.push_back(column);
  }
  return columns;
}

// The number and the symbols of a row, or nothing for another line.
Spans row_of(Span line) {
  const Spans parts = words(line, U" []");
  if (parts.size() < 2 || number_of(parts[0]) < 1 || number_of(parts[0]) > kMaxSide) return {};
  const auto is_cell = [](Span word) { return word.size() == 1; };
  return all_of(parts.begin() + 1, parts.end(), is_cell) ? parts : Spans();
}

}  // namespace

std::optional<Drawing> read_printed(const Spans& lines, Context& context) {
  const auto starts = [](Span line, Span next) {
    return !columns_of(line).empty() && !row_of(next).empty();
  };
  const auto header = std::ranges::adjacent_find(lines, starts);
  if (header == lines.end()) return {};
  const std::vector<int> columns = columns_of(*header);
  const bool triangular = columns.size() > 1 && row_of(header[1]).size() == 2 && !context.marks;
  Grid grid;
  grid.width = columns.size();
  std::vector<int> rows;
  std::vector<Cell> holes;
  auto end = header + 1;
  for (; end != lines.end() && (trim(*end) == U"~" || !row_of(*end).empty()); ++end) {
    const Spans parts = row_of(*end);
    if (parts.empty()) continue;
    const int row = number_of(parts[0]) - 1, due = rows.empty() ? 0 : rows.back() + 1;
    const size_t cells =
        triangular ? std::ranges::upper_bound(columns, row) - columns.begin() : grid.width;
    // Such rows may have spaces for cells. The grammar of rows reads them, or says why not.
    if ((trim(end[-1]) == U"~" ? row < due : row != due) || parts.size() != cells + 1) return {};
    rows.push_back(row);
    grid.rows.push_back({end->line});
    for (size_t at = 0; at < cells; ++at) {
      const Span cell = parts[at + 1];
      const bool hole = has_any(cell, U"#░") && context.named.empty();
      hole ? holes.push_back({columns[at], row}) : context.check_cells(cell);
      grid.rows.back().add(hole ? ' ' : cell[0], cell.column);
    }
  }
  if (triangular &&
      (columns.back() != rows.back() || rows.size() * grid.width > 2 * kMaxDrawingBytes))
    return {};
  const auto second = std::adjacent_find(end, lines.end(), starts);
  for (auto line = lines.begin(); line != second; line = line == header ? end : line + 1) {
    if (line == header || is_blank(*line)) continue;
    const Spans parts = words(*line);
    if ((context.is_row(*line) && !context.has_word(*line) && !is_dashes(*line, context)) ||
        (parts.size() > 1 && number_of(parts[0]) == rows.back() + 2 && context.is_row(parts[1])))
      refuse(line->line, "this could be a row, but it does not fit the numbered rows beside it");
    context.skip(line < header ? "title" : "text", *line);
  }
  if (second != lines.end())
    context.skip("second drawing, and all that follows", second->sub(0, 0));
  Drawing drawn = interpret({grid}, context)[0];
  for (std::vector<Cell>* cells : {&drawn.dots, &drawn.xs, &drawn.os}) {
    for (Cell& cell : *cells) cell = {columns[cell.column], rows[cell.row]};
  }
  const Lattice lattice = triangular ? Lattice::triangular : Lattice::square;
  return Drawing{columns.back() + 1, rows.back() + 1, lattice, drawn.dots,
                 drawn.xs,           drawn.os,        holes};
}

}  // namespace crossdot::drawn
