// Boards as the tools draw them: letters above the columns, a number before each row, brackets
// around the dots of a move, ~ for empty rows or columns left out, and any text around them.
#include <algorithm>

#include "drawing/stages.h"
#include "game/notation.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kBetweenCells = U" \t[]";

bool is_gap(TextView text) { return trim(text) == U"~"; }

// The columns that a line of letters names; none if it is another line.
std::vector<int> parse_header(TextView text) {
  if (!trim(text).starts_with('a') && !trim(text).starts_with('A')) return {};
  std::vector<int> columns;
  bool gap = false;
  for (const TextView word : words(text)) {
    if (is_gap(word)) {
      gap = true;
      continue;
    }
    const int column = parse_column(to_utf8(word)).value_or(-1);
    const int next = columns.empty() ? 0 : columns.back() + 1;
    if (gap ? column < next : column != next) return {};
    columns.push_back(column);
    gap = false;
  }
  return columns;
}

struct NumberedRow {
  int row;
  std::vector<Token> symbols;
};

// The row that a line's first word numbers, from 0.
std::optional<int> row_number(TextView text) {
  const std::vector<TextView> parts = words(text, kBetweenCells);
  if (parts.empty() || !std::all_of(parts[0].begin(), parts[0].end(), is_digit)) return {};
  const std::optional<Cell> first = parse_cell("a" + to_utf8(parts[0]));
  return first ? std::optional(first->row) : std::nullopt;
}

std::optional<NumberedRow> parse_row(const Line& line, const Context& context) {
  const std::vector<TextView> parts = words(line.text, kBetweenCells);
  const std::optional<int> number = row_number(line.text);
  if (!number || parts.size() < 2 || (gaps(context)[0] == '|' && has_any(line.text, U"|")))
    return {};
  NumberedRow row{*number, {}};
  Text symbols;
  for (const TextView part : std::span(parts).subspan(1)) {
    const bool alone = part.size() == 2 && parts.size() == 2;  // then 1. is two cells
    const std::optional<char32_t> value = alone ? std::nullopt : cell_of(part, context);
    for (size_t at = 0; at < (value ? 1 : part.size()); ++at) {
      row.symbols.push_back({value.value_or(part[at]), line.column_of(part.substr(at))});
    }
    symbols += part;
  }
  // Prose that starts with a number has words; a row has cells, if only at its start.
  const bool spaced = row.symbols.size() + 1 == parts.size();
  const bool starts_as_row = is_mostly_symbols(parts[1], context) && !has_word(parts[1], context);
  return spaced || starts_as_row || is_mostly_symbols(symbols, context) ? std::optional(row)
                                                                        : std::nullopt;
}

// Letters above rows that have no numbers are only a title.
bool starts_drawing(std::span<const Line* const> lines, const Context& context) {
  const size_t columns = parse_header(lines[0]->text).size();
  if (columns == 0 || lines.size() < 2) return false;
  const auto first = parse_row(*lines[1], context);
  if (!first || first->row != 0) return false;
  if (first->symbols.size() == columns) return true;
  if (lines.size() < 3) return false;
  const auto second = parse_row(*lines[2], context);
  return is_gap(lines[2]->text) || (second && second->row == 1);
}

// Gives false for a row that may have blanks for empty cells, which only its columns can place.
bool add_row(const Line& text, const NumberedRow& row, const std::vector<int>& columns,
             Sketch& sketch, const Context& context) {
  const int line = text.number;
  if (row.symbols.size() < columns.size() &&
      (context.marks() || split(text.text, '\t').size() > columns.size()))
    return false;
  if (row.row == 0 && row.symbols.size() == 1 && columns.size() > 1) {
    sketch.lattice = Lattice::triangular;
  }
  const size_t due =
      sketch.lattice == Lattice::square
          ? columns.size()
          : std::upper_bound(columns.begin(), columns.end(), row.row) - columns.begin();
  const auto is_hole = [&](Token token) {
    return is_one_of(token.symbol, kHoleSymbols) && context.dots.empty();
  };
  for (const Token token : row.symbols) {
    if (!is_hole(token) && token.symbol != kMinusOne)
      check_cells({&token.symbol, 1}, line, token.column, context);
  }
  if (row.symbols.size() != due) {
    refuse(line, "ragged rows: row " + std::to_string(row.row + 1) + " has " +
                     count_cells(row.symbols.size()) + ", but the letters above it call for " +
                     std::to_string(due));
  }
  for (size_t i = 0; i < due; ++i) {
    const Cell cell{columns[i], row.row};
    if (is_hole(row.symbols[i])) {
      sketch.holes.push_back(cell);
    } else {
      sketch.marks.push_back({cell, row.symbols[i], line});
    }
  }
  sketch.height = row.row + 1;
  return true;
}

void refuse_if_row(const Line& line, const Context& context) {
  const std::vector<TextView> parts = words(line.text, U"/;,\t ");
  const auto is_cells = [&](TextView part) {
    return are_cells(part, context) && is_mostly_symbols(part, context) && !has_word(part, context);
  };
  if (!parts.empty() && std::all_of(parts.begin(), parts.end(), is_cells)) {
    refuse(line.number, "this row has no number, but the board beside it has coordinates");
  }
}

std::optional<Sketch> read_lines(std::span<const Line> all_lines, Context& context) {
  std::vector<const Line*> kept;
  for (const Line& line : all_lines) {
    if (!trim(line.text).empty()) kept.push_back(&line);
  }
  const std::span<const Line* const> lines = kept;
  size_t header = 0;
  while (header < lines.size() && !starts_drawing(lines.subspan(header), context)) ++header;
  if (header == lines.size()) return std::nullopt;

  Sketch sketch;
  for (const Line* line : lines.first(header)) {
    // Dashes below a title underline it.
    if (line == lines[0] || !is_dashes(line->text, context)) refuse_if_row(*line, context);
    context.skip(line->number, "title", line->text);
  }
  const std::vector<int> columns = parse_header(lines[header]->text);
  sketch.width = columns.back() + 1;
  for (size_t index = header + 1; index < lines.size(); ++index) {
    const Line& line = *lines[index];
    if (starts_drawing(lines.subspan(index), context)) {
      context.note(line.number, "skipped a second drawing; the first one is the position");
      break;
    }
    auto row = parse_row(line, context);
    if (!row && words(line.text).size() == 1 && row_number(line.text) == sketch.height)
      row = {sketch.height, {}};
    if (!row) {
      refuse_if_row(line, context);
      if (!is_gap(line.text)) context.skip(line.number, "text", line.text);
      continue;
    }
    if (is_gap(lines[index - 1]->text) ? row->row < sketch.height : row->row != sketch.height) {
      refuse(line.number, "row " + std::to_string(row->row + 1) + " stands where row " +
                              std::to_string(sketch.height + 1) + " is due");
    }
    if (!add_row(line, *row, columns, sketch, context)) return std::nullopt;
  }
  if (sketch.lattice == Lattice::triangular && sketch.width != sketch.height) {
    refuse(lines[header]->number, "a triangle with " + std::to_string(sketch.width) +
                                      " columns has as many rows, not " +
                                      std::to_string(sketch.height));
  }
  return sketch;
}

}  // namespace

std::optional<Sketch> read_coordinates(std::span<const Line> lines, Context& context) {
  const auto is_header = [](const Line& line) { return !parse_header(line.text).empty(); };
  if (std::none_of(lines.begin(), lines.end(), is_header)) return std::nullopt;
  // The text may yet turn out to be of another kind, so a trial comes before the notes.
  std::vector<Line> plain(lines.begin(), lines.end());
  Context trial = context;
  cut_remarks(plain, trial);
  std::optional<Sketch> sketch = read_lines(plain, trial);
  if (sketch) context.take_notes(trial);
  return sketch;
}

}  // namespace crossdot::drawn
