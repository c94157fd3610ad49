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

// The first field of a header is above the row labels. Gives the names of the columns after it, if
// that corner is empty or they count up.
std::vector<TextView> names_above(TextView header, TextView row) {
  const size_t at = row.find_first_of(kFieldSeparators);
  if (at == TextView::npos || !is_one_of(row[at], header)) {
    std::vector<TextView> names = words(header, kAroundLabels);
    if (count_column_labels(header) == 0 && !counts_up(names)) return {};
    if (names.size() == 1) names.resize(std::max<size_t>(count_column_labels(header), 1), names[0]);
    return names;
  }
  std::vector<TextView> names = split(header, row[at]);
  for (TextView& name : names) name = trim(name, kAroundLabels);
  const bool corner = names[0].empty();
  names.erase(names.begin());
  while (!names.empty() && names.back().empty()) names.pop_back();
  const size_t fields = split(trim(row, kAroundLabels), row[at]).size();
  const bool named =
      corner && names.size() + 1 >= fields && std::count(names.begin(), names.end(), U"") == 0;
  return counts_up(names) || named ? names : std::vector<TextView>{};
}

// How many columns the line above labelled rows names; 0 if it is no header.
size_t header_columns(const Line& header, const LabelledRow& first, const Context& context) {
  const std::vector<TextView> names = names_above(header.text, first.line->text);
  const bool separated = has_any(header.text, kFieldSeparators);
  if (!separated && !has_any(first.line->text, U"|")) {
    // A header that is too long stands above the labels too, so they may be cells.
    if (names.size() > 1 && header.text.find_first_not_of(' ') == 0 &&
        words(first.line->text).size() == names.size()) {
      return 0;
    }
  }
  const auto is_cell_word = [&](TextView name) {
    return is_mostly_symbols(name, context) && (cell_of(name, context) || are_cells(name, context));
  };
  if (names.empty() || !std::all_of(names.begin(), names.end(), is_cell_word)) return names.size();
  // Names that could all be cells are a header only as pandas writes it: a corner, then 0 and 1.
  const bool pandas =
      is_one_of(header.text[0], U" ,;\t|\"") && counts_up(names) && names[0] == U"0";
  const bool fits =
      separated || (names.size() > 1 && words(first.line->text, kAroundLabels).size() == 3);
  return pandas && fits ? names.size() : 0;
}

// Whether labels with no header could as well be a first column of cells.
bool could_be_cells(std::span<const LabelledRow> rows, const Context& context) {
  if (rows.size() == 1) return rows[0].name.back() != ':';
  const bool all_symbols = std::all_of(rows.begin(), rows.end(), [&](const LabelledRow& row) {
    return is_mostly_symbols(row.name, context) && row.name.back() != ':' && row.name.back() != ')';
  });
  const auto cells_of = [](const LabelledRow& row) {
    return TextView(row.line->text).substr(row.end);
  };
  if (all_symbols || std::all_of(rows.begin(), rows.end(),
                                 [&](const LabelledRow& row) { return is_blank(cells_of(row)); })) {
    return true;
  }
  // Marks may be numbers, and then only the board's width tells.
  return context.marks() && cell_of(rows[0].name, context) &&
         std::any_of(rows.begin(), rows.end(), [&](const LabelledRow& row) {
           return has_any(cells_of(row), U"123456789") &&
                  words(cells_of(row), gaps(context)).size() != context.width();
         });
}

// The rows from `first` on whose labels count up from the start, or down to it.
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
    row.line->cut_start(is_one_of(after, U" ,;\t") ||
                                row.name.data() + row.name.size() == row.line->text.data() + row.end
                            ? row.end
                            : row.end - 1);
    // What is left of a sheet's row may be one empty cell, which is not a blank line.
    if (row.line->text.empty() && is_one_of(after, kFieldSeparators)) row.line->text = U"\"\"";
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
    const size_t columns =
        start > 0 && !rows.empty() ? header_columns(*lines[start - 1], rows[0], context) : 0;
    const bool whole = !rows.empty() &&
                       (rows[0].label.is_first() || rows.back().label.is_first()) &&
                       (columns > 0 || start <= first_row) &&
                       (end == lines.size() || count_column_labels(lines[end]->text) > 1 ||
                        !is_row(lines[end]->text, context));
    if (!whole || (columns == 0 && could_be_cells(rows, context))) {
      // A header such as "0 1 2" may have passed for the first of the rows.
      start += rows.size() > 2 ? rows.size() - 1 : 1;
      continue;
    }
    if (columns > 0) {
      context.skip(lines[start - 1]->number, "column labels", lines[start - 1]->text);
      lines[start - 1]->text.clear();
    }
    body.first_row = rows[0].line->number;
    take_off(rows, context);
    body.labelled_columns = columns;
    body.joined_rows = rows.size();
    return;
  }
}

}  // namespace crossdot::drawn
