// Boards as the tools draw them: letters above the columns, a number before each row, brackets
// around the dots of a move, ~ for empty rows or columns left out, and any text around them.
#include <algorithm>

#include "drawing/sketch.h"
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
  Text symbols;
};

std::optional<NumberedRow> parse_row(TextView text) {
  const std::vector<TextView> parts = words(text, kBetweenCells);
  if (parts.size() < 2 || !std::all_of(parts[0].begin(), parts[0].end(), is_digit)) return {};
  const std::optional<Cell> first = parse_cell("a" + to_utf8(parts[0]));
  if (!first) return {};
  NumberedRow row{first->row, {}};
  for (const TextView part : std::span(parts).subspan(1)) row.symbols += part;
  // Prose that starts with a number has words; a row has cells.
  const bool spaced = row.symbols.size() + 1 == parts.size();
  return spaced || is_mostly_symbols(row.symbols) ? std::optional(row) : std::nullopt;
}

// Letters above rows that have no numbers are only a title.
bool starts_drawing(std::span<const Line* const> lines) {
  const size_t columns = parse_header(lines[0]->text).size();
  if (columns == 0 || lines.size() < 2) return false;
  const auto first = parse_row(lines[1]->text);
  if (!first || first->row != 0) return false;
  if (first->symbols.size() == columns) return true;
  if (lines.size() < 3) return false;
  const auto second = parse_row(lines[2]->text);
  return is_gap(lines[2]->text) || (second && second->row == 1);
}

void add_row(int line, const NumberedRow& row, const std::vector<int>& columns, Sketch& sketch) {
  if (row.row == 0 && row.symbols.size() == 1 && columns.size() > 1) {
    sketch.lattice = Lattice::triangular;
  }
  const size_t due =
      sketch.lattice == Lattice::square
          ? columns.size()
          : std::upper_bound(columns.begin(), columns.end(), row.row) - columns.begin();
  for (const char32_t symbol : row.symbols) {
    if (!is_symbol(symbol) && !is_one_of(symbol, kHoleSymbols)) refuse_character(line, symbol);
  }
  if (row.symbols.size() != due) {
    refuse(line, "ragged rows: row " + std::to_string(row.row + 1) + " has " +
                     count_cells(row.symbols.size()) + ", but the letters above it call for " +
                     std::to_string(due));
  }
  for (size_t i = 0; i < due; ++i) {
    sketch.marks.push_back({{columns[i], row.row}, row.symbols[i], line});
  }
  sketch.height = row.row + 1;
}

void refuse_if_row(const Line& line) {
  const std::vector<TextView> parts = words(line.text, kSeparators);
  const auto is_cells = [](TextView part) {
    return std::all_of(part.begin(), part.end(), is_symbol);
  };
  if (!parts.empty() && std::all_of(parts.begin(), parts.end(), is_cells)) {
    refuse(line.number, "this row has no number, but the board beside it has coordinates");
  }
}

}  // namespace

std::optional<Sketch> sketch_with_coordinates(std::span<const Line> all_lines) {
  std::vector<const Line*> kept;
  for (const Line& line : all_lines) {
    if (!trim(line.text).empty()) kept.push_back(&line);
  }
  const std::span<const Line* const> lines = kept;
  size_t header = 0;
  while (header < lines.size() && !starts_drawing(lines.subspan(header))) ++header;
  if (header == lines.size()) return std::nullopt;

  Sketch sketch;
  for (const Line* line : lines.first(header)) {
    refuse_if_row(*line);
    note_title(*line, sketch);
  }
  const std::vector<int> columns = parse_header(lines[header]->text);
  sketch.width = columns.back() + 1;
  for (size_t index = header + 1; index < lines.size(); ++index) {
    const Line& line = *lines[index];
    if (starts_drawing(lines.subspan(index))) {
      sketch.notes.push_back("line " + std::to_string(line.number) +
                             ": skipped a second drawing; the first one is the position");
      break;
    }
    const auto row = parse_row(line.text);
    if (!row) {
      refuse_if_row(line);
      continue;
    }
    if (is_gap(lines[index - 1]->text) ? row->row < sketch.height : row->row != sketch.height) {
      refuse(line.number, "row " + std::to_string(row->row + 1) + " stands where row " +
                              std::to_string(sketch.height + 1) + " is due");
    }
    add_row(line.number, *row, columns, sketch);
  }
  if (sketch.lattice == Lattice::triangular && sketch.width != sketch.height) {
    refuse(lines[header]->number, "a triangle with " + std::to_string(sketch.width) +
                                      " columns has as many rows, not " +
                                      std::to_string(sketch.height));
  }
  return sketch;
}

}  // namespace crossdot::drawn
