// From lines to rows of cells: bare, spaced, separated, or all on one line.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kAround = U" \t\"'";

bool has_several_cells(Span text, const Context& context) {
  return context.build_of(text).cells > 1 && !(context.marks && trim(text, kPadding) == U"-1");
}

// A data set's row lists the cells of the board, and then its class.
Span without_class(Span line, Context& context) {
  const Span text = line.sub(0, line.find_last_not_of(U" ;,") + 1);
  const size_t at = text.find_last_of(has_any(text, kSeparators) ? kSeparators : U" ");
  if (!context.board || at == kNowhere) return line;
  const Span cells = text.sub(0, at), last = trim(text.sub(at + 1), kAround);
  const size_t fields = (text[at] == ' ' ? words(cells) : split(cells, text[at])).size();
  if (fields != context.board->cells.size() || !(context.marks || context.has_word(last)))
    return line;
  context.skip("class", last);
  return cells;
}

// A board on one line has its rows split by the strongest separator in it, if that is a slash or
// leaves more than one cell between two of them.
void split_one_line(Span line, Body& body, Context& context) {
  // Spaces among marks may be cells.
  const bool spaces = context.marks && has_only(line, U" /|xXoO");
  if (spaces && !has_any(line, U"/|") &&
      (line.size() <= 2 * context.width + 1 || line.size() == context.width * context.height))
    return;
  line = without_class(line, context);
  if (const Span all = trim(line); context.has_bar(all.sub(0, 1)) && all.ends_with('|'))
    line = all.sub(1, all.size() - 2);
  body.lines = {line};
  const Span text = spaces && has_any(line, U"/|") ? line : trim(line, kAround);
  const size_t strongest = context.separators().find_first_of(text);
  if (strongest == kNowhere) return;
  const char32_t separator = context.separators()[strongest];
  Spans rows = separator <= ' ' ? words(text, {&separator, 1}) : split(text, separator);
  const auto is_row = [&](Span row) { return has_several_cells(row, context); };
  if (separator != '/' && (context.pieces || none_of(rows, is_row))) return;
  if (rows.back().empty()) rows.pop_back();
  for (size_t number = 1; Span & row : rows) {
    if (!spaces) row = trim(row);
    if (row.empty()) refuse(line.line, "row ", number, " is empty");
    ++number;
  }
  body.lines = rows;
  body.flat = false;
}

// The separator of cells, or a space if they are bare or spaced. One that only stands around bare
// or spaced rows, as indentation or to end them, does not separate cells.
char32_t find_separator(const Spans& lines, const Context& context) {
  for (const char32_t& separator : context.separators()) {
    const auto parts = [&](Span line) {
      return is_one_of(separator, trim(line, Text(kAround) + separator));
    };
    if (any_has(lines, {&separator, 1}) && (any_of(lines, parts) || none_of(lines, [&](Span line) {
                                              return has_several_cells(line, context);
                                            })))
      return separator;
  }
  return ' ';
}

void add_cell(Row& row, Span word, const Context& context) {
  if (!word.empty() && context.cell_of(word) == 0) {
    refuse(word.line, word, " is not one cell, in column ", word.column,
           ": put the same separator between all cells or none, and draw an empty cell as .");
  }
  row.add(word.empty() ? ' ' : context.cell_of(word), word.column);
}

}  // namespace

Grid read_cells(Body body, Context& context) {
  const Spans shown = without(body.lines, is_blank);
  const auto is_empty_row = [&](Span line) {
    return is_blank(line) && has_any(line, U"\t") && count(line, '\t') == count(shown[0], '\t');
  };
  if (!body.exact && shown.size() == 1 && none_of(body.lines, is_empty_row))
    split_one_line(shown[0], body, context);
  const char32_t separator = body.barred ? U'|' : find_separator(body.lines, context);
  body.sheet = is_one_of(separator, kSeparators);
  bool values = true, loose = true;  // with no symbol for an empty cell, spaces may part only some
  for (const Span& line : body.lines) {
    context.check_cells(line);
    for (const TextView word : words(line, context.gaps)) {
      // Two characters alone are two cells: "1." is a row.
      values = values && (word.size() > 2 || context.marks) && context.cell_of(word) != 0;
      loose = loose && (context.pieces || !context.spells_empties(word));
    }
  }
  for (const Span& line : body.lines) {
    if (!body.exact && (shown.empty() || has_only(line, separator == '\t' ? U" " : U" \t")))
      continue;
    Row row{line.line};
    const Spans fields = separator == ' ' ? words(line, context.gaps) : split(line, separator);
    for (Span field : fields) {
      field = trim(field, kAround);
      const bool bare =
          separator == ' ' && (fields.size() == 1 ? !values : loose && context.cell_of(field) == 0);
      for (; bare && field.size() > 1; field = field.sub(1))
        add_cell(row, field.sub(0, 1), context);
      add_cell(row, field, context);
    }
    // An exported column of text has "" for an empty cell.
    if (fields.empty() && trim(line) == U"\"\"") row.add(' ', line.column);
    if (!row.cells.empty() || body.exact) body.rows.push_back(std::move(row));
  }
  if (separator == ' ' && !body.rows.empty()) place_by_columns(body, context);
  return body;
}

Grid read_grid(const Spans& lines, Span title, Context& context) {
  Body body;
  for (const Span& line : lines) {
    const bool rule = is_rule(line, context);
    (rule ? body.rules : body.lines).push_back(line);
    // With --dot, strokes can be cells too.
    if (rule && !context.named.empty() && !has_any(line, U"+|")) context.skip("rule", line);
  }
  // Excel's sep= line is no row of the sheet, so an empty row below it is the board's.
  body.titled = !title.empty() && !title.starts_with(U"sep=");
  strip_labels(body, title, context);
  strip_border(body, context);
  return read_cells(std::move(body), context);
}

}  // namespace crossdot::drawn
