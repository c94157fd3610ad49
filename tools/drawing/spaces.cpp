// Rows in which no symbol says "empty", so that a space may: each cell is placed by its column.
#include <algorithm>
#include <climits>
#include <numeric>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

using Lines = std::span<const Line>;

// The columns of the text that hold cells, from 0.
struct Ruler {
  size_t origin, pitch, cells;

  size_t length() const { return origin + (cells - 1) * pitch + 1; }
};

std::vector<size_t> filled_columns(Lines lines, const Context& context) {
  std::vector<size_t> columns;
  for (const Line& line : lines) {
    for (size_t at = 0; at < line.text.size(); ++at) {
      if (is_cell(line.text[at], context)) columns.push_back(at);
    }
  }
  std::sort(columns.begin(), columns.end());
  columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
  return columns;
}

std::vector<Row> measure(Lines lines, const Ruler& ruler, const Context& context) {
  std::vector<Row> rows;
  for (const Line& line : lines) {
    rows.push_back({line.number, {}});
    for (size_t at = ruler.origin; at < ruler.length(); at += ruler.pitch) {
      const bool filled = at < line.text.size() && is_cell(line.text[at], context);
      rows.back().cells.push_back(
          {filled ? line.text[at] : kBlank, line.cut + static_cast<int>(at) + 1});
    }
  }
  return rows;
}

std::string picture_of(std::span<const Row> rows) {
  Text text;
  for (const Row& row : rows) {
    if (!text.empty()) text += '/';
    for (const Token cell : row.cells) text += cell.symbol == kBlank ? U'.' : cell.symbol;
  }
  return quote_text(text);
}

void accept(std::vector<Row> rows, Table& table, Context& context) {
  context.note(rows[0].line, "read spaces as empty cells: " + picture_of(rows));
  table.rows = std::move(rows);
  table.titled = false;
}

template <class Test>
Lines without_outer(Lines lines, Test test) {
  while (!lines.empty() && test(lines.front())) lines = lines.subspan(1);
  while (!lines.empty() && test(lines.back())) lines = lines.first(lines.size() - 1);
  return lines;
}

bool has_no_text(const Line& line) { return line.text.empty() && line.cut == 0; }
bool has_no_cell(const Line& line) { return is_blank(line.text); }

// The rulers of the board's width that have every mark on a cell.
std::vector<Ruler> fitting_rulers(Lines lines, size_t width, const Context& context) {
  constexpr size_t kWidestPitch = 4;  // " X  " and the like
  const std::vector<size_t> columns = filled_columns(lines, context);
  std::vector<Ruler> rulers, exact;
  for (size_t pitch = 1; pitch <= kWidestPitch; ++pitch) {
    for (size_t before = 0; before < width && before * pitch <= columns[0]; ++before) {
      const Ruler ruler{columns[0] - before * pitch, pitch, width};
      const auto is_on = [&](size_t at) {
        return at < ruler.length() && (at - ruler.origin) % pitch == 0;
      };
      if (!std::all_of(columns.begin(), columns.end(), is_on)) continue;
      rulers.push_back(ruler);
      // Trailing spaces, where an editor has kept them, show where the rows end.
      const auto ends_there = [&](const Line& line) {
        return line.text.size() == ruler.length() + (ruler.origin == 1 && pitch > 1 ? 1 : 0) &&
               ruler.origin <= (pitch > 1 ? 1U : 0U);
      };
      if (std::all_of(lines.begin(), lines.end(), ends_there)) exact.push_back(ruler);
    }
  }
  return exact.empty() ? rulers : exact;
}

void place_marks(Lines all, Table& table, Context& context) {
  const size_t width = context.width(), height = context.height();
  const size_t length = table.rows[0].cells.size();
  const bool even = std::all_of(table.rows.begin(), table.rows.end(),
                                [&](const Row& row) { return row.cells.size() == length; });
  const Lines shown = without_outer(all, has_no_cell);
  const bool full = even && (table.rows.size() * length == width * height || width == 0);
  const bool spaces = std::any_of(all.begin(), all.end(), [](const Line& line) {
    return has_any(line.text, U" ") || has_no_text(line);
  });
  if (full || !spaces) return;
  const int first = table.rows[0].line;
  if (width == 0) {
    refuse(first,
           "ragged rows: a space may be an empty cell; draw those as ., or name the board with "
           "--board");
  }
  if (without_outer(all, has_no_text).size() == 1 && shown[0].text.size() == width * height) {
    return accept(measure(shown, {0, 1, width * height}, context), table, context);
  }
  // An empty row is a line of spaces, or a blank line if an editor has trimmed it.
  Lines lines = shown.size() == height ? shown : without_outer(all, has_no_text);
  if (lines.size() != height) lines = all.first(all.size() - (has_no_text(all.back()) ? 1 : 0));
  const std::vector<Ruler> rulers =
      lines.size() == height ? fitting_rulers(lines, width, context) : std::vector<Ruler>{};
  if (rulers.empty()) {
    refuse(first, "the marks and spaces do not make " + std::to_string(height) + " rows of " +
                      count_cells(width) + ": draw an empty cell as .");
  }
  std::vector<Row> rows = measure(lines, rulers[0], context);
  for (const Ruler& ruler : rulers) {
    const std::string other = picture_of(measure(lines, ruler, context));
    if (other == picture_of(rows)) continue;
    refuse(first, "with spaces for empty cells, this could be " + picture_of(rows) + " or " +
                      other + ": draw an empty cell as .");
  }
  accept(std::move(rows), table, context);
}

// The first cell that breaks the even spacing of the dots, if one does.
const Row* find_uneven(const Table& table, const Context& context, Token& odd) {
  size_t count = 0;
  const bool triangle = std::all_of(table.rows.begin(), table.rows.end(),
                                    [&](const Row& row) { return row.cells.size() == ++count; });
  const bool ragged = std::any_of(table.rows.begin(), table.rows.end(), [&](const Row& row) {
    return row.cells.size() != table.rows[0].cells.size();
  });
  // Rows that differ in length may be centred. Rows of one line have no indentation.
  const bool any_indent = triangle || (ragged && context.setting.rows_only) ||
                          table.rows[0].line == table.rows.back().line;
  int step = 0;
  for (const Row& row : table.rows) {
    odd = row.cells[0];
    if (!any_indent && odd.column != table.rows[0].cells[0].column) return &row;
    for (size_t at = 1; at < row.cells.size(); ++at) {
      odd = row.cells[at];
      if (step == 0) step = odd.column - row.cells[at - 1].column;
      if (odd.column - row.cells[at - 1].column != step) return &row;
    }
  }
  return nullptr;
}

void place_dots(Lines all, Table& table, Context& context) {
  Token odd{};
  const Row* row = find_uneven(table, context, odd);
  const auto is_crossed = [&](const Line& line) {
    return context.dots.empty() && has_any(line.text, kCrossSymbols);
  };
  if (row == nullptr) return;
  const Lines lines = without_outer(all, has_no_cell);
  const std::vector<size_t> columns = filled_columns(lines, context);
  size_t pitch = 0;
  for (const size_t column : columns) pitch = std::gcd(pitch, column - columns[0]);
  const bool crossed = std::any_of(lines.begin(), lines.end(), is_crossed);
  const bool gapped = std::any_of(lines.begin(), lines.end(),
                                  [](const Line& line) { return has_any(trim(line.text), U" "); });
  const bool touching = std::any_of(lines.begin(), lines.end(), [](const Line& line) {
    const std::vector<TextView> parts = words(line.text);
    return std::any_of(parts.begin(), parts.end(), [](TextView part) { return part.size() > 1; });
  });
  // Crosses are the empty cells of their drawing, so its indentation says nothing.
  if (crossed && !(gapped && touching)) return;
  // A space is surely a cell where dots touch too, unless it runs through the whole drawing.
  const bool sure = gapped && touching && columns.back() - columns[0] + 1 == columns.size();
  const bool plain = table.rows[0].line != table.rows.back().line &&
                     std::all_of(lines.begin(), lines.end(), [&](const Line& line) {
                       return !has_no_text(line) &&
                              std::all_of(line.text.begin(), line.text.end(), [&](char32_t c) {
                                return c == ' ' || is_cell(c, context);
                              });
                     });
  const size_t width = pitch == 0 ? 1 : (columns.back() - columns[0]) / pitch + 1;
  if (crossed || !plain || (!sure && context.dots.empty()) ||
      width * lines.size() > kMaxDrawingBytes) {
    refuse(row->line, "the dots are unevenly spaced at " + quote_at({&odd.symbol, 1}, odd.column) +
                          ": draw an empty cell as . or 0" +
                          (context.dots.empty() && !crossed
                               ? context.option("or add --dot " + quote_text({&odd.symbol, 1}) +
                                                " to read spaces as empty cells")
                               : ""));
  }
  accept(measure(lines, {columns[0], std::max<size_t>(pitch, 1), width}, context), table, context);
}

}  // namespace

void place_by_columns(Lines lines, Table& table, Context& context) {
  const auto has_blank = [](const Row& row) { return row.cells[0].symbol == kBlank; };
  if (table.rows.empty() || std::any_of(table.rows.begin(), table.rows.end(), has_blank)) return;
  if (!context.marks()) return place_dots(lines, table, context);
  const auto has_number = [](const Line& line) { return has_any(line.text, U"123456789"); };
  if (std::none_of(lines.begin(), lines.end(), has_number)) place_marks(lines, table, context);
}

}  // namespace crossdot::drawn
