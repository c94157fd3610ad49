// Boards written as rows: typed, exported from a spreadsheet, or all on one line.
#include <algorithm>

#include "drawing/sketch.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kPadding = U" \t\"'";

size_t count_symbols(TextView text) { return std::count_if(text.begin(), text.end(), is_symbol); }

bool has_only_separators(TextView text) { return trim(text, U"/;,\t \"'").empty(); }

// Whether most fields are cells, as in a spreadsheet's row that has #N/A in one of them.
bool has_mostly_cell_fields(TextView text) {
  const std::vector<TextView> fields = words(text, U";,\t");
  const size_t cells = std::count_if(fields.begin(), fields.end(), [](TextView padded) {
    const TextView field = trim(padded, kPadding);
    return field.size() == 1 && is_symbol(field[0]);
  });
  return 2 * cells > fields.size();
}

// The lines below the title, without blank ones. One with a tab may be a spreadsheet's empty row.
std::vector<Line> find_body(std::span<const Line> lines, Sketch& sketch) {
  std::vector<Line> body;
  bool started = false;
  for (const Line& line : lines) {
    if (trim(line.text, U" ").empty() || trim(line.text).starts_with(U"```")) continue;
    started = started || line.number == 0 || is_mostly_symbols(line.text) ||
              has_mostly_cell_fields(line.text);
    if (!started && !has_only_separators(line.text)) {
      note_title(line, sketch);
      body.clear();
    }
    // Empty rows below a title only set it off from the board.
    if (!started && !sketch.notes.empty()) continue;
    for (const char32_t character : line.text) {
      if (!is_symbol(character) && !has_only_separators({&character, 1})) {
        refuse_character(line.number, character);
      }
    }
    body.push_back(line);
  }
  return body;
}

// A board on one line has its rows split by the strongest separator in it, if that is a slash or
// leaves more than one cell between two of them.
std::vector<Line> split_into_rows(const Line& line) {
  const TextView text = trim(line.text, kPadding);
  for (const char32_t separator : kSeparators) {
    std::vector<TextView> pieces = split(text, separator);
    if (pieces.size() == 1) continue;
    const auto is_row = [](TextView piece) {
      return count_symbols(piece) > 1 && !(piece.size() > 2 && is_decimal_symbol(trim(piece)));
    };
    if (separator != '/' && std::none_of(pieces.begin(), pieces.end(), is_row)) break;
    if (pieces.back().empty()) pieces.pop_back();
    std::vector<Line> rows;
    for (const TextView piece : pieces) {
      if (!trim(piece).empty()) {
        rows.push_back({line.number, Text(trim(piece))});
      } else if (separator != ' ' && separator != '\t') {
        refuse(line.number, "row " + std::to_string(rows.size() + 1) + " is empty");
      }
    }
    return rows;
  }
  return {line};
}

// The separator of cells, or a space if they are bare or spaced. One that only stands around bare
// or spaced rows, as indentation or to end them, does not separate cells.
char32_t find_separator(std::span<const Line> body) {
  for (const char32_t separator : kSeparators.substr(0, kSeparators.find(' '))) {
    const Text around = Text(kPadding) + separator;
    bool present = false, between = false, several = false;
    for (const Line& line : body) {
      const TextView inner = trim(line.text, around);
      present = present || is_one_of(separator, line.text);
      between = between || is_one_of(separator, inner);
      several = several || count_symbols(inner) > 1;
    }
    if (present && (between || !several)) return separator;
  }
  return ' ';
}

Row separated_row(const Line& line, char32_t separator) {
  Row row{line.number, {}};
  for (const TextView padded : split(line.text, separator)) {
    const TextView field = trim(padded, U"/;,\t \"'");
    if (field.size() > 1 && !is_decimal_symbol(field)) {
      // Tabs and spaces together only line cells up.
      const std::vector<TextView> spaced = words(field);
      if (separator == '\t' && spaced.size() == count_symbols(field)) {
        for (const TextView word : spaced) row.symbols += word[0];
        continue;
      }
      refuse(line.number, quote_text(field) + " is not one cell: put the same separator between " +
                              "all cells, and each row on a line of its own");
    }
    if (field.empty() && !trim(padded, kPadding).empty()) {
      refuse(line.number, "it has two kinds of separator: use one of them between all cells");
    }
    row.symbols += field.empty() ? kEmptyField : field[0];
  }
  return row;
}

Row spaced_row(const Line& line) {
  const std::vector<TextView> cells = words(line.text, U"/;,\t \"'");
  Row row{line.number, {}};
  for (const TextView cell : cells) {
    if (cells.size() > 1 && cell.size() > 1 && !is_decimal_symbol(cell)) {
      refuse(line.number, quote_text(cell) + " is not one cell: put spaces between all cells or " +
                              "between none, and draw an empty cell as . or 0");
    }
    row.symbols += cells.size() == 1 ? cell : cell.substr(0, 1);
  }
  return row;
}

// Below a board that spells out its empty cells, a spreadsheet's empty rows are not part of it.
void drop_unused_rows(std::vector<Row>& rows) {
  const auto has_no_dot = [](const Row& row) {
    return row.symbols.find_first_of(kNoDotSymbols) != Text::npos;
  };
  if (std::none_of(rows.begin(), rows.end(), has_no_dot)) return;
  while (trim(rows.back().symbols).empty()) rows.pop_back();
}

// Where nothing but dots is drawn, a wider space may be meant as an empty cell.
void check_spacing(std::span<const Line> body, const Sketch& sketch) {
  const auto is_dot = [](const Mark& mark) { return is_one_of(mark.symbol, kDotSymbols); };
  if (!std::all_of(sketch.marks.begin(), sketch.marks.end(), is_dot)) return;
  size_t indent = Text::npos, step = 0;
  for (const Line& line : body) {
    size_t last = Text::npos;
    for (size_t at = 0; at < line.text.size(); ++at) {
      if (!is_symbol(line.text[at])) continue;
      const bool first = last == Text::npos;
      if (first && indent == Text::npos) indent = at;
      if (!first && step == 0) step = at - last;
      if (first ? at != indent && sketch.lattice == Lattice::square : at - last != step) {
        refuse(line.number, "the dots are unevenly spaced: draw an empty cell as . or 0");
      }
      last = at;
    }
  }
}

// A spreadsheet exports an empty cell of a single column as a blank line.
void check_single_column(std::span<const Row> rows, const Sketch& sketch) {
  const auto is_no_dot = [](const Mark& mark) { return is_one_of(mark.symbol, kNoDotSymbols); };
  if (sketch.width != 1 || std::any_of(sketch.marks.begin(), sketch.marks.end(), is_no_dot)) return;
  for (size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].line > rows[row - 1].line + 1) {
      refuse(rows[row].line - 1,
             "a blank line in a board of one column could be an empty cell: write 0 or remove it");
    }
  }
}

}  // namespace

Sketch sketch_rows(std::span<const Line> lines) {
  Sketch sketch;
  std::vector<Line> body = find_body(lines, sketch);
  const auto is_blank = [](const Line& line) { return trim(line.text).empty(); };
  if (std::count_if(body.begin(), body.end(), is_blank) + 1 == std::ssize(body)) {
    const Line only = *std::find_if_not(body.begin(), body.end(), is_blank);
    std::vector<Line> pieces = split_into_rows(only);
    if (pieces.size() != 1 || pieces[0].text != only.text) body = std::move(pieces);
  }
  if (std::all_of(body.begin(), body.end(), is_blank)) body.clear();

  const char32_t separator = find_separator(body);
  std::vector<Row> rows;
  for (const Line& line : body) {
    if (separator == ' ' ? has_only_separators(line.text) : separator != '\t' && is_blank(line)) {
      // An exported column of text has "" for an empty cell.
      if (trim(line.text) == U"\"\"") rows.push_back({line.number, {kEmptyField}});
      continue;
    }
    rows.push_back(separator == ' ' ? spaced_row(line) : separated_row(line, separator));
  }
  drop_unused_rows(rows);
  lay_out(rows, sketch);
  if (separator == ' ') check_spacing(body, sketch);
  check_single_column(rows, sketch);
  return sketch;
}

}  // namespace crossdot::drawn
