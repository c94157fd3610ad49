// The lines of a grid: rules between and around the rows, and bars around the cells.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kStrokes = U"-_=~—–‾¯─━═┄┈";

bool shows_cell(TextView line) { return !has_only(line, U" \t|"); }

// Dashes are cells too, so the other rows have to tell whether a line of them is a rule.
void take_dashes(Body& body, Context& context) {
  const auto dashed = [&](Span line) { return is_dashes(line, context); };
  const Spans shown = without(body.lines, is_blank), others = without(shown, dashed);
  if (shown.size() < 2) return;
  const bool barred = any_of(shown, [&](Span line) { return context.has_bar(line); });

  const bool foreign = !any_has(others, U"-_"), all_rows = shown.size() == context.height;
  const bool spelled = any_has(others, U".·0"), ruled = !body.rules.empty();
  const bool blanks = any_of(
      others, [](Span row) { return row.find(U"  ") != kNowhere || row.find(U"| |") != kNowhere; });
  size_t width = 0;
  for (const Span& row : others) width = std::max(width, context.build_of(row).cells);
  const bool alternate = std::ranges::adjacent_find(shown, {}, dashed) == shown.end();
  const bool longer = width > 0 && shown.size() > 2 && all_of(shown, [&](Span line) {
                        return !dashed(line) || context.build_of(line).cells > width;
                      });
  std::erase_if(body.lines, [&](Span line) {
    if (!dashed(line)) return false;
    const size_t cells = context.build_of(line).cells;
    const bool top = line.line == shown[0].line, inner = !top && line.line != shown.back().line;
    bool rule = barred ||
                (longer &&
                 (alternate || (foreign && (inner || (dashed(shown[0]) && dashed(shown.back()))))));
    if (context.has_bar(line)) {
      const bool header =
          top ? body.columns > 0 : line.line == shown[1].line && !shows_cell(shown[0]);
      rule = !ruled && !all_rows &&
             (header || (foreign && (spelled || blanks || others.size() == context.height)));
    } else if (!rule && inner && spelled && foreign && cells > 1 && !all_rows) {
      refuse(line.line, "this line could be an empty row or part two boards",
             context.or_board("one", cells, shown.size()));
    }
    if (rule && barred == context.has_bar(line)) context.skip("rule", line);
    if (rule) body.rules.push_back(line);
    return rule;
  });
  std::ranges::sort(body.rules, {}, &Span::line);
}

// A Markdown table has its one rule below its header, which is a row only if it shows a cell. In
// other grids, lines that have nothing but bars may pad each row between its rules.
void strip_padding(Body& body, Context& context) {
  Spans &rows = body.lines, &rules = body.rules, kept;
  const auto band = [&](Span row) {
    return std::ranges::lower_bound(rules, row.line, {}, &Span::line) - rules.begin();
  };
  if (rules.size() == 1 && rows.size() > 1 && band(rows[0]) < band(rows[1]) &&
      has_only(rules[0], U"|-: \t")) {
    body.whole = body.whole || rows.back().line - rows[1].line + 2 == std::ssize(rows);
    if (shows_cell(rows[0]) || rows.size() == context.height || !has_any(rules[0], U"|")) return;
    context.skip("empty header", rows[0]);
    rows.erase(rows.begin());
  }
  if (band(rows.back()) - band(rows[0]) < 2) return;
  for (const Span& row : rows) {
    if (kept.empty() || band(row) == band(kept.back()) + 1) kept.push_back({{}, row.line});
    if (band(row) != band(kept.back()) || (shows_cell(row) && shows_cell(kept.back()))) return;
    if (!shows_cell(kept.back())) kept.back() = row;
  }
  body.whole = body.whole || kept.size() < rows.size();
  rows = kept;
}

// Outer bars are the border, unless the rules, the labels or the board show cells beyond them.
void strip_bars(Body& body, Context& context) {
  const Span first = body.lines[0], rule = body.rules.empty() ? Span() : trim(body.rules[0]);
  if (!context.marks && none_of(body.lines, shows_cell))
    refuse(first.line, "there is nothing but '|': draw o and ., or add --dot '|'");
  body.barred = all_of(body.lines, [&](Span row) {
    return all_of(words(row, U"|"), [&](Span field) {
      return context.build_of(field).cells < 2 || context.cell_of(trim(field)) != 0;
    });
  });
  bool left = all_of(body.lines, [](Span row) { return trim(row).starts_with('|'); });
  bool right = all_of(body.lines, [](Span row) { return trim(row).ends_with('|'); });
  const bool flush = first[0] == '|' && first.column == 1;
  if (body.barred && !(flush && right) && (rule.empty() || is_one_of(rule.back(), kStrokes))) {
    const size_t fields = count(first, '|') + 1,
                 due = body.columns != 0 ? body.columns : context.width;
    const bool open = !rule.empty() && rule.column < trim(first).column && fields != due + 2;
    left =
        left && fields != due && (fields == due + 1 || flush || body.labelled || (right && !open));
    right = right && left && fields != due + 1 && !open;
    if (right && rule.empty() && fields != due + 2)
      context.note(message(first.line, "read the outer bars as a border"));
  }
  for (Span& row : body.lines) {
    if (left) row = row.sub(row.find('|') + 1);
    if (right) row = row.sub(0, row.rfind('|'));
  }
  body.exact = true;
}

}  // namespace

bool is_rule(TextView line, const Context& context) {
  const auto is_stroke = [](char32_t c) {
    return is_one_of(c, kStrokes) || (c >= U'─' && c <= U'╿');
  };
  const bool long_stroke = line.find(U"--") != kNowhere || line.find(U"__") != kNowhere;
  return all_of(line, [&](char32_t c) { return is_stroke(c) || is_one_of(c, U"+|: \t"); }) &&
         any_of(line, is_stroke) && !has_any(line, context.named) &&
         (!is_dashes(line, context) || (long_stroke && has_any(line, U"|")));
}

bool is_dashes(TextView line, const Context& context) {
  return has_only(line, U"-_| \t") && has_any(line, U"-_") && !has_any(line, context.named);
}

void strip_border(Body& body, Context& context) {
  if (!body.labelled) take_dashes(body, context);
  const Spans rows = body.labelled ? body.lines : without(body.lines, is_blank);
  // Bars on a single line may part its rows.
  if (rows.size() + body.rules.size() < (body.labelled ? 1 : 2) || rows.empty() ||
      !all_of(rows, [&](Span row) { return context.has_bar(row); }))
    return;
  body.lines = rows;
  strip_padding(body, context);
  strip_bars(body, context);
}

}  // namespace crossdot::drawn
