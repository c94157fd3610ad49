// Rows in which a space may be an empty cell: each symbol is placed by its column in the text.
#include <map>
#include <numeric>

#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

// The row that a line shows at every so many columns, from the one at `origin`.
Row measure(Span line, int origin, int pitch) {
  Row row{line.line};
  for (size_t at = origin - line.column; at < line.size(); at += pitch)
    row.add(line[at], line.sub(at).column);
  return row;
}

// Marks have to fit the board in just one way.
void place_marks(Body& body, Context& context) {
  const Text marks = body.symbols();
  const size_t length = body.rows[0].cells.size();
  size_t width = context.width, height = context.height;
  const bool even = all_of(body.rows, [&](const Row& row) { return row.cells.size() == length; });
  if ((even && length > 0 && (width == 0 || marks.size() % (width * height) == 0)) ||
      !(any_has(body.lines, U" ") || any_of(body.lines, is_blank)) ||
      any_of(marks, [&](char32_t c) { return !context.is_dot(c) && c != '0'; }))
    return;
  const int first = body.rows[0].line;
  if (width == 0) refuse(first, "a space may be an empty cell: draw it as ., or add --board");
  if (const Spans shown = without(body.lines, std::mem_fn(&Span::empty));
      shown.size() == 1 && shown[0].size() == width * height)
    width *= std::exchange(height, 1);
  // Blank lines around the marks are rows as far as the board needs them.
  std::span<const Span> lines = body.lines;
  const bool padded = any_of(lines, [](Span line) { return !line.empty() && is_blank(line); });
  const auto is_spare = [&](Span end, Span other) {
    return is_blank(end) && (!is_blank(other) || height == 1 || (padded && end.empty()));
  };
  while (lines.size() > height && is_spare(lines[0], lines.back())) lines = lines.subspan(1);
  while (lines.size() > height && is_spare(lines.back(), lines[0]))
    lines = lines.first(lines.size() - 1);

  constexpr int kWidestPitch = 4;  // " X  " and the like
  std::map<Text, std::vector<Row>> readings, exact;
  for (int pitch = 1; pitch <= kWidestPitch && lines.size() % height == 0; ++pitch) {
    for (int origin = 0; origin <= 2 * kWidestPitch; ++origin) {
      std::vector<Row> rows;
      Text picture;
      for (const Span& line : lines) {
        Row& row = rows.emplace_back(measure(line, line.column + origin, pitch));
        row.cells.resize(width, ' ');
        row.columns.resize(width);
        picture += (picture.empty() ? U"" : U"/") + row.cells;
      }
      if (count_if(picture, [&](char32_t c) { return context.is_cell(c); }) != std::ssize(marks))
        continue;
      // Trailing spaces, where an editor has kept them, show where the rows end.
      const auto ends_there = [&](Span line) {
        return line.size() == 2 * origin + (width - 1) * pitch + 1;
      };
      std::ranges::replace(picture, ' ', '.');
      (origin < std::min(pitch, 2) && all_of(lines, ends_there) ? exact : readings)[picture] = rows;
    }
  }
  if (!exact.empty()) readings = exact;
  if (readings.empty())
    refuse(first, "these marks and spaces do not fit the board: draw . for an empty cell");
  if (readings.size() > 1)
    refuse(first, "this could be ", readings.begin()->first, " or ", readings.rbegin()->first,
           ": draw . for an empty cell");
  context.note(message(first, "read spaces as empty cells: ", readings.begin()->first));
  body.rows = readings.begin()->second;
}

// Dots are placed if their rows are indented or spaced unlike each other, and the columns line up.
void place_dots(Body& body, Context& context) {
  std::vector<Row>& rows = body.rows;
  if (any_of(rows, [](const Row& row) { return row.filled() == 0; })) return;
  const int start = rows[0].columns[0];
  int left = start, pitch = 0, step = 0, indented = 0, gapped = 0;  // the last two are lines
  size_t moved = 0, length = 0;
  bool ragged = false, growing = true, padded = false;
  for (const Row& row : rows) {
    ragged = ragged || row.cells.size() != rows[0].cells.size();
    growing = growing && row.cells.size() == ++length;
    padded = padded || context.spells_empties(Text{row.cells[0], row.cells.back()});
    left = std::min(left, row.columns[0]);
    if (row.columns[0] != start && body.flat && moved++ == 0) indented = row.line;
    for (size_t at = 0; at < row.cells.size(); ++at) {
      pitch = std::gcd(pitch, row.columns[at] - start);
      const int gap = at == 0 ? step : row.columns[at] - row.columns[at - 1];
      if (step != 0 && gap != step && gapped == 0) gapped = row.line + 1;
      step = step == 0 ? gap : std::min(step, gap);
    }
  }
  if (context.spells_empties(body.symbols()) && !context.pieces) gapped = 0;
  const bool lined_up = (step == 0 || pitch == step) && (body.flat || rows.size() == 1);
  // A triangle may be centred, rows of Nim start at column a, and full rows may be indented at
  // will.
  const bool free = ragged ? (growing ? !lined_up : context.rows_only) : padded || body.labelled;
  if (context.pieces && step > 2)
    refuse(rows[0].line, "these could be pieces side by side: put each below the last");
  if (gapped == 0 && (indented == 0 || (free && !context.pieces))) return;
  // Without a word from the user, spaces are cells only where nothing else can be meant.
  const bool pasted = !ragged && rows.size() > 2 && moved + 1 == rows.size() &&
                      rows[1].columns == rows.back().columns;
  const bool told = context.pieces || !context.named.empty() || (context.shape && !pasted);
  if (!lined_up || !(told || (gapped != 0 ? pitch == 1 : ragged && !padded))) {
    refuse(gapped != 0 ? gapped - 1 : indented,
           "the dots are unevenly spaced: draw an empty cell as .",
           lined_up ? message(0, ", or add --dot ", rows[0].cells.substr(0, 1),
                              " to read spaces as such")
                    : "");
  }
  for (Row& row : rows) {
    const Row drawn = std::exchange(row, {row.line});
    for (size_t at = 0; at < drawn.cells.size(); ++at) {
      while (left + std::ssize(row.cells) * pitch < drawn.columns[at])
        row.add(' ', drawn.columns[at] - 1);
      row.add(drawn.cells[at], drawn.columns[at]);
    }
  }
  if (!context.pieces) context.note(message(rows[0].line, "read spaces as empty cells"));
  body.placed = true;
}

}  // namespace

void place_by_columns(Body& body, Context& context) {
  // The same wide gap in every row may part two boards.
  const std::vector<int>& columns = body.rows[0].columns;
  const bool alike =
      body.height() > 1 && all_of(body.rows, [&](auto& row) { return row.columns == columns; });
  for (size_t at = 2; alike && at + 1 < columns.size() && columns.size() != context.width; ++at) {
    const auto step = [&](size_t to) { return columns[to] - columns[to - 1]; };
    if (step(at) > step(at - 1) && step(at - 1) == step(at + 1) && context.named.empty() &&
        !context.pieces)
      refuse(body.rows[0].line, "the wide gap before column ", columns[at],
             " could part two boards", context.or_board("one", columns.size(), body.height()));
  }
  (context.marks ? place_marks : place_dots)(body, context);
}

}  // namespace crossdot::drawn
