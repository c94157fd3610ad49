// Tells the lines of a text apart: rows, headings, and numbers that count boards, rows or columns.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

enum class Kind { gap, heading, number, row };

struct Line : Span {
  Kind kind;
};

// Such as 3, "5 4", "2." or "#1".
bool is_numbering(Span line) {
  const Span number = trim(line, U" \t,;#():");
  return (!numbers_in(line).empty() ||
          number_of(number.sub(0, number.size() - number.ends_with('.'))) >= 0) &&
         count_column_labels(line) < 2;
}

Kind kind_of(Span line, const Context& context) {
  if (has_only(line, kPadding) || is_rule(line, context)) return Kind::gap;
  if (count_column_labels(line) > 1) return Kind::row;
  if (is_numbering(line))
    return has_any(line, context.is_cell('#') ? U"():" : U"():#") ? Kind::heading : Kind::row;
  const bool cells = context.are_cells(line) && !context.has_word(line) && line.size() > 1;
  return cells || context.is_row(line) || line == U"|" ? Kind::row : Kind::heading;
}

// The cells after a colon are a row. What stands before them is its label or a heading.
void add_line(Span line, std::vector<Line>& lines, Context& context) {
  line = trim(line).starts_with(U"```") ? line.sub(0, 0) : without_remark(line, context);
  const Span head = line.sub(0, line.rfind(':') + 1), tail = trim(line.sub(head.size()));
  if (!head.empty() && context.is_row(tail) && !context.has_word(tail)) {
    if (is_row_label(head)) return lines.push_back({line, Kind::row});
    if (context.has_word(head) && !has_any(tail, kDigits) && context.build_of(tail).cells > 1) {
      lines.push_back({head, Kind::heading});
      line = tail;
    }
  }
  // Below other rows, a label with nothing but cells or room after it is a row.
  const Spans parts = words(line, context.gaps);
  if (!parts.empty() && parts[0].size() == 1 && line.size() > 2 && is_row_label(parts[0]) &&
      context.are_cells(line.sub(parts[0].column - line.column + 1))) {
    const auto before = find_if(lines.rbegin(), lines.rend(),
                                [](const Line& each) { return each.kind != Kind::gap; });
    if (before != lines.rend() && before->kind == Kind::row)
      return lines.push_back({line, Kind::row});
  }
  lines.push_back({line, kind_of(line, context)});
  // Dashes directly above words set them off.
  Line& above = lines[std::max<size_t>(lines.size(), 2) - 2];
  if (lines.back().kind == Kind::heading && is_dashes(above, context) &&
      (lines.size() == 2 || (&above)[-1].kind == Kind::gap))
    above.kind = Kind::gap;
}

// Digits are cells too. A line of them is a number if it is not built like the rows around it.
void find_numbers(std::vector<Line>& lines, const Context& context) {
  std::vector<Line*> rows;
  bool lettered = false, counted = false;  // the dots are no digits; a number has been seen
  for (Line& line : lines) {
    if (line.kind != Kind::row) continue;
    rows.push_back(&line);
    for (const TextView word : is_numbering(line) ? Spans() : words(line, kDigits))
      lettered = lettered || context.has_dot(word);
  }
  const auto build = [&](size_t at) {
    return at < rows.size() ? context.build_of(*rows[at]) : Build{};
  };
  Build before{}, next{};
  for (size_t at = 0, after = 0; at < rows.size(); ++at) {
    if (after <= at) {
      for (after = at + 1; lettered && after < rows.size() && is_numbering(*rows[after]);) ++after;
      next = build(after);
    }
    Line& line = *rows[at];
    const Build own = build(at);
    const bool high = has_any(line, kDigits.substr(2)), sheet = has_any(line, kSeparators);
    const bool digit =
        own.cells == 1 && ((lettered && counted) || (high && build(after + 1) != own));
    bool number = is_numbering(line);
    if (at + 1 == rows.size()) {  // only the zeros that end a contest's input
      number = number && counted && has_only(line, U"0 ") && own != before;
    } else if (number && (own == next || own == before) && !digit) {
      number = high && own.words == 2 && !context.marks && !sheet;
    } else if (number && !lettered && !high && (own.words == 1 || own.words == own.cells)) {
      // Only what follows can show that 0s and 1s are a number.
      const Build third = build(at + 2);
      const auto is_length = [](Span text, Build row) {
        return row.cells > 9 && number_of(trim(text)) == static_cast<int>(row.cells);
      };
      const bool triangle = own.cells == 1 && next.cells == 2 && third != next;
      const bool top = at == 0 && !triangle && !sheet && (third == next || third == Build{});
      const bool heads = (&line)[1].kind == Kind::heading || is_length(*rows[1], third) ||
                         (is_numbering(*rows[1]) && !context.are_cells(*rows[1]));
      const bool sure = !context.rows_only || next.cells == context.width;
      number = (at == 0 && heads) || (top && sure) ||
               (is_length(line, next) && (sure || counted || has_any(line, U"0")));
      if (!number && (is_length(line, next) || (top && own.cells == 1 && has_any(*rows[1], U"0"))))
        refuse(line.line, line, " could be a count or a row",
               context.or_board("a count", next.cells, 1));
    }
    line.kind = number ? Kind::number : Kind::row;
    counted = counted || number;
    before = number ? before : own;
  }
}

}  // namespace

std::vector<int> numbers_in(Span line) {
  std::vector<int> numbers;
  for (const TextView word : words(line, kPadding)) {
    if (numbers.emplace_back(number_of(word)) < 0 || numbers.size() > 3) return {};
  }
  return numbers;
}

Span without_remark(Span line, Context& context) {
  size_t at = kNowhere;
  for (const TextView sign : {U"<-", U"<=", U"←", U" # ", U"\t# ", U" //", U"\t//"})
    at = std::min(at, line.find(sign));
  const Span row = line.sub(0, at), remark = trim(line.sub(at));
  if (remark.empty() || !(context.are_cells(row) || context.is_row(row)) || context.has_word(row))
    return line;
  const bool arrow = !is_one_of(remark[0], U"#/" + context.named);
  const auto are_letters = [](char32_t one, char32_t next) {
    return is_letter(one) && is_letter(next);
  };
  const bool prose =
      context.has_word(remark) && std::ranges::adjacent_find(remark, are_letters) != remark.end();
  if (!(arrow || prose) || has_only(row, U" ")) return line;
  context.skip("remark", remark);
  return row.sub(0, row.find_last_not_of(' ') + 1);  // a tab may end an empty cell
}

std::vector<Section> outline(const Spans& text, Context& context) {
  std::vector<Line> lines;
  for (const Span& line : text) add_line(line, lines, context);
  find_numbers(lines, context);
  std::vector<Section> sections(1);
  bool has_rows = false;
  for (const Line& line : lines) {
    if (line.kind == Kind::gap || line.kind == Kind::row) {
      sections.back().lines.push_back(line);
      has_rows = has_rows || line.kind == Kind::row;
      continue;
    }
    if (std::exchange(has_rows, false))
      sections.emplace_back().set_off = (&line)[-1].kind == Kind::gap;
    sections.back().lines.clear();
    (line.kind == Kind::number ? sections.back().numbers : sections.back().headings)
        .push_back(line);
  }
  // Separators alone are a sheet with no dot, unless they trail a text.
  if (!has_rows && sections.size() + sections[0].headings.size() > 1) sections.back().lines.clear();
  return sections;
}

}  // namespace crossdot::drawn
