// Labels of rows and columns: letters or numbers that count up, as in a table or a data frame.
#include <algorithm>

#include "drawing/stages.h"
#include "game/notation.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kAroundLabels = U" ,;\t|\"'";

// Such as 3, C, or V3 with the stem V.
struct Label {
  TextView stem;
  int count;  // a is 1
  bool letter;

  bool is_first() const { return count <= 1; }
  bool follows(const Label& other, int step = 1) const {
    return stem == other.stem && letter == other.letter && count == other.count + step;
  }
};

std::optional<Label> parse_label(TextView word) {
  constexpr size_t kMaxDigits = 7;  // of kMaxSide
  const size_t stem = word.find_last_not_of(kDigits) + 1;
  if (stem == word.size()) {
    // No text of 1 MB has labels past four letters.
    const auto column = word.size() <= 4 ? parse_column(to_utf8(word)) : std::nullopt;
    return column ? std::optional(Label{{}, *column + 1, true}) : std::nullopt;
  }
  const TextView digits = word.substr(stem);
  if (digits.size() > kMaxDigits || (digits.size() > 1 && digits[0] == '0')) return {};
  if (stem > 0 && (!is_letter(word[0]) || is_one_of(word[0], U"oOxX"))) return {};
  int count = 0;
  for (const char32_t digit : digits) count = 10 * count + static_cast<int>(digit - '0');
  return Label{word.substr(0, stem), count, false};
}

bool counts_up(std::span<const TextView> names) {
  std::optional<Label> last;
  for (const TextView name : names) {
    const std::optional<Label> label = parse_label(name);
    if (!label || !(last ? label->follows(*last) : label->is_first())) return false;
    last = label;
  }
  return last.has_value();
}

struct LabelledRow {
  Line* line;
  Label label;
  TextView name;  // the label as it is written
  size_t end;     // where the cells start
};

// A label, as in "2", "B:", "3)" or "Row 2:", with nothing but cells after it.
std::optional<LabelledRow> parse_labelled(Line& line, const Context& context) {
  const TextView text = line.text;
  const size_t start = text.find_first_not_of(U" \t|\"'");
  if (start == TextView::npos) return {};
  size_t end = text.find(':');
  if (end == TextView::npos)
    end = std::min(text.find_first_of(kAroundLabels, start), text.size());
  else
    ++end;
  const TextView name = text.substr(start, end - start);
  if (name.empty()) return {};
  TextView word = name.substr(0, name.size() - (is_one_of(name.back(), U":.)") ? 1 : 0));
  if (name.back() == ':') word.remove_prefix(word.rfind(' ') + 1);
  const std::optional<Label> label = parse_label(word);
  if (!label) return {};
  if (end < text.size() && is_one_of(text[end], kQuotes)) ++end;
  const std::vector<TextView> rest = words(text.substr(end), gaps(context));
  const auto is_cells = [&](TextView part) {
    return cell_of(part, context) || are_cells(part, context);
  };
  if (!std::all_of(rest.begin(), rest.end(), is_cells)) return {};
  return LabelledRow{&line, *label, name, std::min(end + 1, text.size())};
}

TextView cells_after(const LabelledRow& row) { return TextView(row.line->text).substr(row.end); }

// The fields of a line without the empty ones at its end, or its words if the separator is a space.
std::vector<TextView> fields_of(TextView text, char32_t separator) {
  if (separator == ' ') return words(text, kAroundLabels);
  if (separator == '|' && trim(text).starts_with('|')) text = trim(text).substr(1);
  std::vector<TextView> fields = split(text, separator);
  for (TextView& field : fields) field = trim(field, kAroundLabels);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

// Whether each name ends where a cell after the row's label does, as in a printed data frame.
bool is_aligned_above(TextView header, TextView row) {
  const std::vector<TextView> names = words(header), fields = words(row);
  return names.size() + 1 == fields.size() &&
         std::equal(names.begin(), names.end(), fields.begin() + 1, [&](TextView a, TextView b) {
           return a.data() + a.size() - header.data() == b.data() + b.size() - row.data();
         });
}

// How many columns the line above the rows names; 0 if it is no header. Where the rows' labels are
// in doubt, only a header that leaves their column out shows that they are labels.
size_t header_columns(TextView header, std::span<const LabelledRow> rows, bool in_doubt,
                      const Context& context) {
  const TextView row = rows[0].line->text;
  const size_t at = row.find_first_of(U";,\t|", row.find_first_not_of(U" \t"));
  const char32_t separator = at != TextView::npos && is_one_of(row[at], header) ? row[at] : U' ';
  std::vector<TextView> names = fields_of(header, separator);
  const bool corner = separator != ' ' && names.size() > 1 && !counts_up(names);
  const bool empty_corner = corner && names[0].empty();
  if (corner && (is_mostly_symbols(names[0], context) || (context.marks() && names[0] == U"2")))
    return 0;
  if (corner) names.erase(names.begin());
  const size_t count = counts_up(names)   ? names.size()
                       : separator == ' ' ? count_column_labels(header)
                                          : 0;
  const bool named = separator == ' '
                         ? header.starts_with(' ') && is_aligned_above(header, row)
                         : empty_corner && std::count(names.begin(), names.end(), U"") == 0;
  const auto is_cell_name = [&](TextView name) {
    return cell_of(name, context) && is_mostly_symbols(name, context);
  };
  const bool like_cells = std::all_of(names.begin(), names.end(), is_cell_name);
  if (count == 0 && (!named || like_cells)) return 0;
  if (!in_doubt) return named ? names.size() : count;

  // Names that could all be cells are a header only as pandas writes it: a corner, then 0 and 1.
  const bool pandas = count > 0 && names[0] == U"0" && (corner || (count > 1 && header[0] == ' '));
  if (!pandas && like_cells) return 0;
  size_t cells = 0;
  for (const LabelledRow& labelled : rows) {
    const std::vector<TextView> fields = fields_of(labelled.line->text, separator);
    const bool bare = separator == ' ' && fields.size() == 2 && !cell_of(fields[1], context);
    cells = std::max(cells, bare ? fields[1].size() : fields.size() - 1);
  }
  const size_t columns = std::max(count, names.size());
  return cells == columns || (corner && cells < columns) ? columns : 0;
}

// Whether labels with no header could as well be a first column of cells.
bool could_be_cells(std::span<const LabelledRow> rows, const Context& context) {
  const auto all_rows = [&](auto test) { return std::all_of(rows.begin(), rows.end(), test); };
  if (all_rows([](const LabelledRow& row) { return is_blank(cells_after(row)); })) return true;
  if (rows.size() == 1) return rows[0].name.back() != ':';
  if (!all_rows([&](const LabelledRow& row) { return cell_of(row.name, context).has_value(); }))
    return false;
  if (all_rows([&](const LabelledRow& row) { return is_mostly_symbols(row.name, context); }))
    return true;
  if (!context.marks()) {
    return !all_rows([&](const LabelledRow& row) { return !has_any(row.name, context.dots); });
  }
  // Marks may be numbers, and then only the board's width tells.
  return !all_rows([&](const LabelledRow& row) {
    const size_t cells = words(cells_after(row), gaps(context)).size();
    return has_any(cells_after(row), kDigits) ? cells == context.width() : true;
  });
}

// The first rows, as long as their labels count up from the start, or down to it.
std::vector<LabelledRow> labelled_run(std::span<Line* const> lines, const Context& context) {
  std::vector<LabelledRow> rows;
  for (Line* line : lines) {
    const std::optional<LabelledRow> row = parse_labelled(*line, context);
    if (!row) break;
    if (!rows.empty()) {
      const Label& first = rows[0].label;
      const bool up = rows.size() == 1 ? first.is_first() && row->label.count > first.count
                                       : rows[1].label.count > first.count;
      if (!row->label.follows(rows.back().label, up ? 1 : -1) || (!up && first.letter)) break;
      // "Board 1:" above a row that starts with 0 is a title.
      if (row->name.ends_with(':') != rows[0].name.ends_with(':')) break;
    }
    rows.push_back(*row);
  }
  return rows;
}

void take_off(std::span<const LabelledRow> rows, Context& context) {
  context.note(rows[0].line->number, "skipped the row labels, " + quote_text(rows[0].name) +
                                         " to " + quote_text(rows.back().name));
  for (const LabelledRow& row : rows) {
    const char32_t after = row.line->text[row.end - 1];
    // One separator goes with the label. A bar is left to the frame.
    const bool keep = !is_one_of(after, U" ,;\t\"'") &&
                      row.name.end() != TextView(row.line->text).begin() + row.end;
    row.line->cut_start(row.end - (keep ? 1 : 0));
    // What is left of a sheet's row may be one empty cell, which is not a blank line.
    if (row.line->text.empty() && is_one_of(after, kFieldSeparators)) row.line->text = U"\"\"";
  }
}

// Where the rows have labels, a spreadsheet's empty row that has none is not one of them.
void clear_unlabelled_rows(std::span<Line> lines, Context& context) {
  for (Line& line : lines) {
    if (!has_any(line.text, kFieldSeparators) || !has_only(line.text, U";,\t \"'")) continue;
    context.skip(line.number, "empty row", line.text);
    line.text.clear();
  }
}

}  // namespace

size_t count_column_labels(TextView text) {
  std::vector<TextView> names = words(text, kAroundLabels);
  if (names.size() == 1) {
    const TextView bare = names[0];
    names.clear();
    for (size_t at = 0; at < bare.size(); ++at) names.push_back(bare.substr(at, 1));
  }
  return counts_up(names) ? names.size() : 0;
}

void strip_row_labels(Body& body, Context& context) {
  std::vector<Line*> kept;
  for (Line& line : body.lines) {
    const TextView text = line.text;
    if (has_only(text, gaps(context)) || is_rule(text, context) || is_dashes(text, context))
      continue;
    kept.push_back(&line);
  }
  const std::span<Line* const> lines = kept;
  // Labels are on all rows or none, so the run takes in the first row, or comes after a header.
  size_t first_row = 0;
  while (first_row < lines.size() && !is_row(lines[first_row]->text, context)) ++first_row;
  for (size_t start = 0; start < lines.size() && start <= first_row + 1;) {
    const std::vector<LabelledRow> rows = labelled_run(lines.subspan(start), context);
    const size_t end = start + rows.size();
    const bool in_doubt = rows.empty() || could_be_cells(rows, context);
    const size_t columns = start > 0 && !rows.empty()
                               ? header_columns(lines[start - 1]->text, rows, in_doubt, context)
                               : 0;
    const bool whole = !rows.empty() &&
                       (rows[0].label.is_first() || rows.back().label.is_first()) &&
                       (columns > 0 || start <= first_row) &&
                       (end == lines.size() || count_column_labels(lines[end]->text) > 1 ||
                        !is_row(lines[end]->text, context));
    if (!whole || (columns == 0 && in_doubt)) {
      // A header such as "0 1 2" may have passed for the first of the rows.
      start += rows.size() > 2 ? rows.size() - 1 : 1;
      continue;
    }
    if (columns > 0) {
      context.skip(lines[start - 1]->number, "column labels", lines[start - 1]->text);
      lines[start - 1]->text.clear();
    }
    body.first_row = rows[0].line->number;
    clear_unlabelled_rows(body.lines, context);
    take_off(rows, context);
    body.labelled_columns = columns;
    body.joined_rows = rows.size();
    return;
  }
}

}  // namespace crossdot::drawn
