// From lines to rows of cells: bare, spaced, separated, or all on one line.
#include <algorithm>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kPadding = U" \t\"'";

// The strongest first.
TextView separators(const Context& context) {
  return gaps(context)[0] == '|' ? U"/|;,\t " : U"/;,\t ";
}

// A value such as 1.0 or TRUE. Two characters alone are two cells: "1." is a row.
bool is_value(TextView word, const Context& context) {
  return (word.size() > 2 || context.marks()) && cell_of(word, context);
}

bool has_several_cells(TextView text, const Context& context) {
  const std::vector<TextView> parts = words(text, gaps(context));
  return parts.size() > 1 ||
         (parts.size() == 1 && parts[0].size() > 1 && !is_value(parts[0], context));
}

Line part_of(const Line& line, TextView part) {
  return {line.number, Text(part), line.column_of(part) - 1};
}

TextView without_outer_bars(TextView text) {
  const TextView inner = trim(text);
  const bool closed = inner.size() > 1 && inner.starts_with('|') && inner.ends_with('|');
  return closed ? inner.substr(1, inner.size() - 2) : text;
}

// A data set's row lists the cells of the board, and then its class.
void cut_class(Line& line, Context& context) {
  const TextView text = trim(line.text, U" ;,");
  const size_t at = text.find_last_of(has_any(text, kFieldSeparators) ? kFieldSeparators : U" ");
  if (!context.setting.board || at == TextView::npos) return;
  const TextView cells = TextView(line.text).substr(0, text.data() + at - line.text.data());
  const TextView last = trim(text.substr(at + 1), kPadding);
  const auto fields = text[at] == ' ' ? words(cells) : split(cells, text[at]);
  if (std::ssize(fields) != context.setting.board->size()) return;
  if (!context.marks() && (cell_of(last, context) || !has_word(last, context))) return;
  context.skip(line.number, "class", last);
  line.text.resize(cells.size());
}

// A board on one line has its rows split by the strongest separator in it, if that is a slash or
// leaves more than one cell between two of them.
std::optional<std::vector<Line>> split_into_rows(const Line& line, const Context& context) {
  // Spaces at the ends of a row of marks may be cells.
  const bool keep_spaces =
      context.marks() && has_any(line.text, U"/|") && !has_any(line.text, U"\t,;");
  TextView text = trim(line.text, keep_spaces ? kQuotes : kPadding);
  for (const char32_t separator : separators(context)) {
    if (separator == '|') text = without_outer_bars(text);
    std::vector<TextView> pieces = split(text, separator);
    if (pieces.size() == 1) continue;
    const auto is_row = [&](TextView piece) { return has_several_cells(piece, context); };
    if (separator != '/' && std::none_of(pieces.begin(), pieces.end(), is_row)) break;
    if (pieces.back().empty()) pieces.pop_back();
    std::vector<Line> rows;
    for (const TextView piece : pieces) {
      if (keep_spaces ? !piece.empty() : !is_blank(piece)) {
        rows.push_back(part_of(line, keep_spaces ? piece : trim(piece)));
      } else if (separator != ' ' && separator != '\t') {
        refuse(line.number, "row " + std::to_string(rows.size() + 1) + " is empty");
      }
    }
    return rows;
  }
  return std::nullopt;
}

// The separator of cells, or a space if they are bare or spaced. One that only stands around bare
// or spaced rows, as indentation or to end them, does not separate cells.
char32_t find_separator(std::span<const Line> lines, const Context& context) {
  for (const char32_t separator : trim(separators(context), U" ")) {
    const Text around = Text(kPadding) + separator;
    bool present = false, between = false, several = false;
    for (const Line& line : lines) {
      const TextView inner = trim(line.text, around);
      present = present || is_one_of(separator, line.text);
      between = between || is_one_of(separator, inner);
      several = several || has_several_cells(inner, context);
    }
    if (present && (between || !several)) return separator;
  }
  return ' ';
}

Token one_cell(const Line& line, TextView word, const char* advice, const Context& context) {
  const int column = line.column_of(word);
  if (const auto symbol = cell_of(word, context)) return {*symbol, column};
  check_cells(word, line.number, column, context);
  refuse(line.number, quote_text(word) + " is not one cell, in column " + std::to_string(column) +
                          ": " + advice);
}

Row separated_row(const Line& line, char32_t separator, const Context& context) {
  constexpr const char* kAdvice =
      "put the same separator between all cells, and each row on a line of its own";
  Row row{line.number, {}};
  for (const TextView padded : split(line.text, separator)) {
    const TextView field = trim(padded, gaps(context));
    if (field.empty() && !has_only(padded, kPadding)) {
      refuse(line.number, quote_at(trim(padded), line.column_of(padded)) +
                              " makes two kinds of separator: use one of them between all cells");
    }
    if (field.empty()) row.cells.push_back({kBlank, line.column_of(padded)});
    // Tabs and spaces together only line cells up.
    for (const TextView word : words(field, separator == '\t' ? U" " : U"")) {
      row.cells.push_back(one_cell(line, word, kAdvice, context));
    }
  }
  return row;
}

// `values` says that a lone word is one cell. `loose` lets spaces stand between only some cells.
Row spaced_row(const Line& line, bool values, bool loose, const Context& context) {
  constexpr const char* kAdvice =
      "put spaces between all cells or between none, and draw an empty cell as . or 0";
  const std::vector<TextView> parts = words(line.text, gaps(context));
  // A stray character is the cause, even if it comes after cells that it makes look unevenly
  // spaced.
  for (const TextView word : parts) {
    if (!cell_of(word, context)) check_cells(word, line.number, line.column_of(word), context);
  }
  Row row{line.number, {}};
  for (const TextView word : parts) {
    const bool bare = parts.size() == 1 ? !values : loose && !cell_of(word, context);
    if (!bare) {
      row.cells.push_back(one_cell(line, word, kAdvice, context));
      continue;
    }
    check_cells(word, line.number, line.column_of(word), context);
    for (size_t at = 0; at < word.size(); ++at) {
      row.cells.push_back({word[at], line.column_of(word.substr(at))});
    }
  }
  return row;
}

void read_spaced(std::span<const Line> lines, Table& table, Context& context) {
  bool values = true, loose = true, any_value = false;
  for (const Line& line : lines) {
    for (const TextView word : words(line.text, gaps(context))) {
      values = values && is_value(word, context);
      any_value = any_value || (word.size() > 1 && cell_of(word, context));
      loose = loose && std::none_of(word.begin(), word.end(),
                                    [&](char32_t symbol) { return spells_empty(symbol, context); });
    }
  }
  loose = loose && !any_value;
  for (const Line& line : lines) {
    if (!has_only(line.text, gaps(context))) {
      table.rows.push_back(spaced_row(line, values, loose, context));
    } else if (trim(line.text) == U"\"\"") {
      // An exported column of text has "" for an empty cell.
      table.rows.push_back({line.number, {{kBlank, line.cut + 1}}});
    }
  }
  if (loose) place_by_columns(lines, table, context);
}

// With --dot any character is a cell, so text among the rows would be read as one.
void refuse_prose(std::span<const Line> lines, const Context& context) {
  for (const Line& line : lines) {
    for (const TextView word : words(line.text, gaps(context))) {
      if (!has_word(word, context) || is_mostly_symbols(word, context)) continue;
      refuse(line.number, quote_at(word, line.column_of(word)) +
                              " looks like text, not cells: text goes above the board");
    }
  }
}

// The same wide gap in every row may part two boards.
void refuse_side_by_side(const Table& table, const Context& context) {
  if (table.rows.size() < 2) return;
  const std::vector<Token>& first = table.rows[0].cells;
  if (first.size() < 4 || first.size() == context.width()) return;
  for (size_t at = 2; at + 1 < first.size(); ++at) {
    const bool parted = std::all_of(table.rows.begin(), table.rows.end(), [&](const Row& row) {
      const auto step = [&](size_t to) { return row.cells[to].column - row.cells[to - 1].column; };
      return row.cells.size() == first.size() && step(1) == 2 && step(at - 1) == 2 &&
             step(at) > 2 && step(at + 1) == 2;
    });
    if (!parted) continue;
    refuse(table.rows[0].line, "the wide gap before column " + std::to_string(first[at].column) +
                                   " could part two boards: give one at a time, evenly spaced" +
                                   context.option("for one board, add --board " +
                                                  size_name(first.size(), table.rows.size())));
  }
}

}  // namespace

Table split_cells(const Body& body, Context& context) {
  Table table;
  table.joined_rows = body.joined_rows;
  // Excel's sep= line is no row of the sheet, so an empty row below it is the board's.
  table.titled = !body.title.empty() && !body.title.starts_with(U"sep=") && body.first_row == 0;
  std::vector<Line> lines = body.lines;
  const auto shows = [](const Line& line) { return !is_blank(line.text); };
  const auto only = std::find_if(lines.begin(), lines.end(), shows);
  table.flat = true;
  if (!body.barred && body.first_row == 0 &&
      std::count_if(lines.begin(), lines.end(), shows) == 1) {
    cut_class(*only, context);
    // Marks and spaces are one row among empty ones, or list the whole board.
    const size_t length = only->text.size(), width = context.width();
    const bool spaced_marks = context.marks() && has_only(only->text, U" xXoO") &&
                              (length <= 2 * width + 1 || length == width * context.height());
    if (auto rows = spaced_marks ? std::nullopt : split_into_rows(*only, context)) {
      lines = std::move(*rows);
      table.flat = false;
    } else if (gaps(context)[0] == '|') {
      *only = part_of(*only, without_outer_bars(only->text));
    }
  }
  if (!context.dots.empty()) refuse_prose(lines, context);

  const char32_t separator = body.barred ? U'|' : find_separator(lines, context);
  if (separator == ' ') {
    read_spaced(lines, table, context);
    refuse_side_by_side(table, context);
    return table;
  }
  if (!body.barred && std::none_of(lines.begin(), lines.end(), shows)) return table;
  table.sheet = is_one_of(separator, kFieldSeparators);
  for (const Line& line : lines) {
    const bool blank = has_only(line.text, separator == '\t' ? U" " : U" \t");
    if (!blank || body.barred) table.rows.push_back(separated_row(line, separator, context));
  }
  return table;
}

}  // namespace crossdot::drawn
