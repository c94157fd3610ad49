// Labels of rows and columns: letters or numbers that count, as in a table or a data frame.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kAroundLabel = U" ,;\t|\"'", kBetween = U";,\t|";

// The stem and the count of 3, C or V3. The count of another word is negative.
std::pair<TextView, int> label_of(TextView word) {
  const TextView stem = word.substr(0, word.find_last_not_of(kDigits) + 1);
  const bool named = stem.empty() || (is_letter(word[0]) && !is_one_of(word[0], U"oOxX"));
  if (stem != word) return {stem, named ? number_of(word.substr(stem.size())) : -1};
  return {U".", word.size() < 3 ? parse_column(to_utf8(word)).value_or(-2) + 1 : -1};
}

// Whether the names count up from 0, 1 or a.
bool counts(const Spans& names) {
  std::pair due = label_of(names.empty() ? Span() : names[0]);
  return (due.second == 0 || due.second == 1) && all_of(names, [&](Span name) {
           return label_of(name) == std::pair(due.first, due.second++);
         });
}

// The label that starts a line, as in "2", "B:", "3)" or "Row 2:", and the rest of the line.
std::pair<Span, Span> split_label(Span line) {
  line = line.sub(line.find_first_not_of(U" |\"'\t"));
  const Span name =
      line.sub(0, has_any(line, U":") ? line.find(':') + 1 : line.find_first_of(kAroundLabel));
  // A closing quote and one separator go with it. A bar is left to the border.
  line = line.sub(name.size());
  for (const TextView set : {U"\"'", U" ,;\t"})
    line = line.sub(has_any(line.sub(0, 1), set) ? 1 : 0);
  return {name, line};
}

Span bare_label(Span name) {
  const Spans parts = words(name, U" :).");
  const TextView prefixes[] = {U"row", U"line", U"rank", U"heap", U"pile"};
  if (parts.size() == 2 && any_of(prefixes, [&](auto p) { return is_spelled(parts[0], p); }))
    return parts[1];
  return parts.size() == 1 && name.starts_with(parts[0]) ? parts[0] : Span();
}

// Whether a line names each column but the first, as a data frame's header does.
bool leaves_out_labels(Span header, Span row) {
  const Spans names = words(header, kAroundLabel), cells = words(row, kAroundLabel);
  const size_t labels = count_column_labels(header);
  if (has_only(header, U"1 ,;\t|\"'") || (labels == 0 && !any_of(header, is_letter))) return false;
  if (has_any(trim(row), kBetween) && has_any(header, kBetween)) {
    const Span corner = header.sub(0, header.find_first_of(kBetween, header[0] == '|' ? 1 : 0));
    return has_only(corner, kAroundLabel) || (labels > 0 && labels < names.size());
  }
  if (labels > 0)
    return header[0] == ' ' && labels == (cells.size() == 2 ? cells[1].size() : cells.size() - 1);
  const auto end = [](Span word) { return word.column + word.size(); };
  return header[0] == ' ' && equal(names, std::span(cells).subspan(1), {}, end, end);
}

// Whether words that count are no cells. Among marks that are numbers, only the board can tell.
bool are_no_cells(Span names, const Spans& others, bool board_agrees, const Context& context) {
  if (!context.are_cells(names) || has_any(names, U":")) return true;
  if (has_only(names, U"01 ,;\t|\"'")) return false;
  if (context.marks)
    return board_agrees || !has_any(names, kDigits) ||
           (context.width == 0 && !any_has(others, kDigits));
  return !context.named.empty() && !has_any(names, context.named) &&
         words(names, kAroundLabel).size() > 1;
}

bool have_labels(const Spans& rows, Span header, const Context& context) {
  Spans names, rests;
  Text all;
  for (const Span& row : rows) {
    const auto [name, rest] = split_label(row);
    names.push_back(bare_label(name));
    rests.push_back(rest);
    all.append(name) += ' ';
  }
  if (!counts(names) && !(any_of(all, is_digit) && counts({names.rbegin(), names.rend()})))
    return false;
  const bool wider = context.build_of(rests[0]).cells == context.width || !any_has(rests, kDigits);
  return leaves_out_labels(header, rows[0]) ||
         ((rows.size() > 1 || has_any(all, U":")) && !all_of(rests, is_blank) &&
          are_no_cells({all}, rests, wider, context));
}

}  // namespace

size_t count_column_labels(Span line) {
  Spans names = words(line, kAroundLabel);
  const Span corner = trim(line.sub(0, line.find_first_of(kBetween, 1)), kAroundLabel);
  if (is_spelled(corner, U"id") || is_spelled(corner, U"index") ||
      corner.starts_with(U"Unnamed:")) {
    names = words(line.sub(line.find_first_of(kBetween, 1)), kAroundLabel);
  } else if (names.size() == 1 && names[0].size() + (line[0] == ' ' ? 1 : 0) > 2) {
    for (Span bare = std::exchange(names, {})[0]; !bare.empty(); bare = bare.sub(1))
      names.push_back(bare.sub(0, 1));
  }
  return counts(names) ? names.size() : 0;
}

bool is_row_label(Span name) { return label_of(bare_label(trim(name))).second >= 0; }

void strip_labels(Body& body, Span title, Context& context) {
  Spans rows = without(body.lines, [&](Span line) {
    return has_only(line, context.gaps) || is_dashes(line, context);
  });
  const auto take = [&](Span header) {
    context.skip("column labels", header);
    body.columns = count_column_labels(header);
    for (Spans* lines : {&rows, &body.lines})
      std::erase_if(*lines, [&](Span line) { return line.line == header.line; });
  };
  if (rows.size() > 1 && count_column_labels(rows.back()) > 1 &&
      are_no_cells(rows.back(), rows, false, context))
    take(rows.back());
  if (const size_t labels = rows.size() > 1 ? count_column_labels(rows[0]) : 0; labels > 0) {
    const Spans below(rows.begin() + 1, rows.end());
    body.labelled = have_labels(below, rows[0], context);
    if (body.labelled ||
        (labels > 1 && are_no_cells(rows[0], below, below.size() == context.height, context))) {
      take(rows[0]);
    } else if (labels > 2 && !context.named.empty() && rows.size() != context.height) {
      refuse(rows[0].line, rows[0], " could be a title or a row",
             context.or_board("a row", labels, rows.size()));
    }
  }
  if (!body.labelled && !have_labels(rows, title, context)) return;
  context.note(message(rows[0].line, "skipped the row labels, ", split_label(rows[0]).first, " to ",
                       split_label(rows.back()).first));
  for (Span& row : rows) row = split_label(row).second;
  body.lines = rows;
  body.exact = body.labelled = body.whole = true;
}

}  // namespace crossdot::drawn
