// Text that is not the board: a title above the rows, and remarks after them.
#include <algorithm>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

using Lines = std::span<const Line>;

// The words and the characters of a line, gaps aside. Rows of one board have about the same.
struct Build {
  size_t words = 0, characters = 0;

  bool operator==(const Build&) const = default;
};

Build build_of(std::span<const TextView> parts, const Context& context) {
  Build build{parts.size(), 0};
  for (const TextView part : parts) {
    build.characters += parts.size() > 1 && cell_of(part, context) ? 1 : part.size();
  }
  return build;
}

// The lines of the body that show a cell or could, and what they have in common.
struct Rows {
  Rows(Lines lines, const Context& context) {
    for (const Line& line : lines) {
      if (is_blank(line.text) || is_rule(line.text, context)) continue;
      const Build build = build_of(words(line.text, gaps(context)), context);
      if (texts.empty()) first = build;
      uneven = uneven || build != first;
      texts.push_back(line.text);
      growing = growing && build.characters == texts.size();
    }
  }

  template <class Test>
  bool show(Test test) const {
    return std::any_of(texts.begin(), texts.end(),
                       [&](TextView text) { return std::any_of(text.begin(), text.end(), test); });
  }

  std::vector<TextView> texts;
  Build first;
  bool uneven = false;
  bool growing = true;  // they show 1, 2, 3, ... characters
};

// Such as "3x3", or "4 3" above 4 rows of 3 cells.
bool states_size(TextView text, const Rows& rows) {
  const std::vector<TextView> numbers = words(text, U" \t,;xX×");
  if (numbers.size() != 2 || !has_only(numbers[0], kDigits) || !has_only(numbers[1], kDigits))
    return false;
  const std::string height = std::to_string(rows.texts.size());
  return has_any(text, U"xX×") || to_utf8(numbers[0]) == height || to_utf8(numbers[1]) == height;
}

// Whether the line above the rows is built like them, or starts like one and goes on in words.
bool could_be_row(TextView text, const Rows& rows, const Context& context) {
  if (is_rule(text, context) || states_size(text, rows)) return false;
  const std::vector<TextView> parts = words(text, gaps(context));
  const bool prose = has_word(text, context);
  if (rows.texts.empty()) return !prose;
  // A triangle has no room above its tip.
  if (rows.uneven && rows.growing && !context.setting.rows_only && !context.marks() &&
      !has_any(trim(rows.texts[0]), U";,\t|")) {
    return false;
  }
  const auto cells = std::find_if_not(parts.begin(), parts.end(), [&](TextView part) {
    return (context.marks() && part == U"2") ||
           (is_mostly_symbols(part, context) && !has_word(part, context));
  });
  const bool any_length = rows.uneven && context.setting.rows_only;
  // The O of "O to move" is not built like a row that has one mark among empty fields.
  const bool fields = rows.first.characters == 1 && has_any(trim(rows.texts[0], U" "), U";,\t|") &&
                      !has_any(text, U";,\t|");
  if (cells != parts.begin() && !fields &&
      (any_length || build_of({parts.begin(), cells}, context) == rows.first)) {
    return true;
  }
  const size_t at = rows.texts[0].find_first_of(U";,\t|");
  if (at != TextView::npos && is_one_of(rows.texts[0][at], text)) {
    const auto separators = [&](TextView part) {
      return std::count(part.begin(), part.end(), rows.texts[0][at]);
    };
    const bool as_many = separators(text) == separators(rows.texts[0]);
    if (!prose) return as_many && (parts.size() > 1 || (parts[0].size() == 1 && context.marks()));
    return cells != parts.begin() && cells != parts.end() &&
           separators(text.substr(0, cells->data() - text.data())) >= separators(rows.texts[0]);
  }
  if (prose) return false;
  const Build build = build_of(parts, context);
  return build == rows.first || (build.words > 1 && build.words == rows.first.words) ||
         (any_length && !has_only(trim(text), kDigits));
}

// Whether a line of one symbol directly below the title underlines it, and is not the first row.
bool is_underline(const Line& title, Lines from, Context& context) {
  const TextView text = trim(from[0].text, U" \t,;");
  if (text.size() < 2 || !is_one_of(text[0], U"-_*") || !has_only(text, text.substr(0, 1)))
    return false;
  const char32_t symbol = text[0];
  const Rows rows(from.subspan(1), context);
  if (rows.texts.empty()) return false;
  const bool used = rows.show([&](char32_t other) { return other == symbol; });
  const bool as_long = trim(title.text, U" \t,;").size() == text.size();
  if (is_one_of(symbol, context.dots) || (used && symbol == '*')) {
    if (as_long)
      context.note(from[0].number, "read " + quote_text(text) + " as a row, not as an underline");
    return false;
  }
  const bool other_symbol = rows.show([&](char32_t other) {
    return symbol == '*' ? is_one_of(other, kDotSymbols) : spells_empty(other, context);
  });
  if (other_symbol && !used) return true;
  if (rows.first != Build{1, text.size()} && !(rows.uneven && used && context.setting.rows_only))
    return true;
  if (context.height() == rows.texts.size()) return true;
  if (context.height() == rows.texts.size() + 1) return false;
  if (is_blank(from[1].text) && from.size() < 2 * rows.texts.size())
    return true;  // set off from the rows
  if (!as_long) return false;
  if (!used) return true;
  refuse(from[0].number, quote_text(text) +
                             " could be the title's underline or an empty row: put a " +
                             "blank line between the title and the board" +
                             context.option("or name the board, as in --board " +
                                            size_name(text.size(), rows.texts.size())));
}

// Whether a line labels the columns of these rows. Labels that could all be cells are a row.
bool labels_columns(TextView text, const Rows& rows, const Context& context) {
  const size_t count = count_column_labels(text);
  if (count < 2 || rows.texts.empty() || has_only(text, U"01 ,;\t|\"'")) return false;
  if (!has_any(text, kDigits)) return true;
  if (context.marks() && are_cells(words(text, gaps(context))[0], context)) {
    const bool numbers = rows.show(is_digit);
    if (context.height() == 0) return !numbers;
    // Among numbers an empty cell is 0, so a line of bars is a table's empty header.
    const size_t header = numbers && has_only(rows.texts[0], U" \t|") ? 1 : 0;
    return rows.texts.size() >= context.height() + header;
  }
  return has_any(rows.texts[0], U";,\t|") || rows.uneven || count == rows.first.characters;
}

// With --dot any letters are cells, so a word as long as the rows below it may be the first of
// them.
void refuse_title_like_row(const Line& title, Lines below, const Context& context) {
  if (context.dots.empty() || below.empty() || is_blank(below[0].text)) return;
  const Rows rows(below, context);
  const TextView text = trim(title.text);
  if (rows.first != Build{1, text.size()} || has_any(text, gaps(context)) ||
      context.height() == rows.texts.size()) {
    return;
  }
  refuse(title.number, quote_at(text, title.column_of(text)) +
                           " could be a title or a row: draw every empty cell with one symbol, "
                           "such as #, or for a title add --board " +
                           size_name(text.size(), rows.texts.size()));
}

void strip_labels_below(Body& body, Context& context) {
  auto last = std::find_if(body.lines.rbegin(), body.lines.rend(),
                           [](const Line& line) { return !is_blank(line.text); });
  if (last == body.lines.rend() || count_column_labels(last->text) < 2) return;
  const size_t index = body.lines.rend() - last - 1;
  if (!labels_columns(last->text, Rows(Lines(body.lines).first(index), context), context)) return;
  context.skip(last->number, "column labels", last->text);
  body.lines.resize(index);
}

// A title's last lines may be rows after all. The later stages read them, or say why they cannot.
size_t take_back_rows(Lines lines, size_t start, const Context& context) {
  const Rows rows(lines.subspan(start), context);
  for (size_t index = start; index-- > 0;) {
    const TextView text = lines[index].text;
    if (has_only(text, gaps(context)) || is_rule(text, context)) continue;
    // Where marks are numbers, 1 2 3 may be the numbers of three empty cells.
    const bool labels = count_column_labels(text) > 1 &&
                        labels_columns(text, Rows(lines.subspan(index + 1), context), context);
    if (labels || !could_be_row(text, rows, context)) break;
    start = index;
    if (count_column_labels(text) > 1) break;
  }
  return start;
}

size_t find_first_row(Lines lines, const Body& body, const Context& context) {
  const auto starts = [&](size_t index) {
    const TextView text = lines[index].text;
    if (body.first_row != 0) return lines[index].number >= body.first_row;
    if (is_rule(text, context)) return false;
    // Dashes directly above words set off the title.
    const TextView next = index + 1 < lines.size() ? TextView(lines[index + 1].text) : TextView();
    if (is_dashes(text, context) && has_word(next, context) && !is_row(next, context)) return false;
    return is_row(text, context) || (has_any(text, U"|") && has_only(text, U" \t|"));
  };
  size_t start = 0;
  while (start < lines.size() && !starts(start)) ++start;
  return body.first_row != 0 ? start : take_back_rows(lines, start, context);
}

}  // namespace

void cut_remarks(std::span<Line> lines, Context& context) {
  for (Line& line : lines) {
    const TextView text = line.text;
    size_t at = TextView::npos;
    for (const TextView sign : {U"<-", U"<=", U"←", U" # ", U"\t# ", U" //", U"\t//"}) {
      at = std::min(at, text.find(sign));
    }
    if (at == TextView::npos) continue;
    const TextView row = text.substr(0, at), remark = trim(text.substr(at));
    const bool arrow = !is_one_of(remark[0], U"#/");
    if (is_one_of(remark[0], context.dots) && !has_word(remark, context)) continue;
    // A row of marks may be mostly 2 or b, which alone do not show a line to be a row.
    const bool marks = context.marks() && has_only(row, Text(gaps(context)) + U".0123456789bxoBXO");
    if (!marks && (!is_row(row, context) || has_word(row, context))) continue;
    if (is_blank(row) && split(row, '\t').size() != context.width()) continue;
    if (!(arrow || has_word(remark, context))) continue;
    context.skip(line.number, "remark", remark);
    line.text.resize(row.find_last_not_of(' ') + 1);  // a tab may end an empty cell
  }
}

void strip_title(Body& body, Context& context) {
  const Lines lines = body.lines;
  size_t start = find_first_row(lines, body, context);
  const Line* title = nullptr;
  const auto skip = [&](const Line& line, const std::string& kind) {
    context.skip(line.number, kind, line.text);
    title = &line;
  };
  for (const Line& line : lines.first(start)) {
    const bool frame =
        is_rule(line.text, context)
            ? !has_only(trim(line.text), U"=~")
            : body.first_row != 0 && is_dashes(line.text, context) && has_any(line.text, U"|");
    if (frame || has_only(line.text, gaps(context))) continue;
    skip(line, "title");
    body.labelled_columns =
        body.first_row != 0 ? body.labelled_columns : count_column_labels(line.text);
  }
  if (start < lines.size() && title != nullptr && title->number + 1 == lines[start].number &&
      lines[start].number != body.first_row &&
      is_underline(*title, lines.subspan(start), context)) {
    skip(lines[start++], "underline");
  }
  size_t header = start;
  while (header < lines.size() && is_blank(lines[header].text)) ++header;
  if (body.first_row == 0 && header < lines.size() && count_column_labels(lines[header].text) > 1 &&
      labels_columns(lines[header].text, Rows(lines.subspan(header + 1), context), context)) {
    skip(lines[header], "column labels");
    body.labelled_columns = count_column_labels(lines[header].text);
  }
  if (title != nullptr && Rows(lines.subspan(title - lines.data() + 1), context).texts.empty()) {
    const size_t word = title->text.find_first_not_of(gaps(context));
    refuse(
        title->number,
        "there is no board: " +
            quote_at(trim(title->text), title->cut + static_cast<int>(word) + 1) +
            " is taken for a title, since most of it is not symbols of cells, and no row follows" +
            (context.marks() ? "" : context.option("for other symbols, name the dots with --dot")));
  }
  if (title != nullptr) {
    if (body.first_row == 0)
      refuse_title_like_row(*title, lines.subspan(title - lines.data() + 1), context);
    body.title = title->text;
    body.lines.erase(body.lines.begin(), body.lines.begin() + (title - lines.data()) + 1);
  }
  strip_labels_below(body, context);
}

}  // namespace crossdot::drawn
