// The grammar of rows. Each line outside the boards has to be what it seems: a heading holds no
// row, and a number is the size of its board or counts the boards.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

// A line of one symbol directly below the title underlines it, unless it fits as the first row.
void strip_underline(Section& section, Context& context) {
  const Span title = trim(section.headings.back(), kPadding),
             line = trim(section.lines[0], kPadding);
  const TextView symbol = line.sub(0, 1);
  const Spans rest = without(
      section.lines, [&](Span row) { return row.line == line.line || has_only(row, kPadding); });
  if (line.line != title.line + 1 || line.size() < 2 || !has_any(symbol, U"-_*") ||
      !has_only(line, symbol) || has_any(symbol, context.named) || rest.empty())
    return;
  const bool used = any_has(rest, symbol), as_long = title.size() == line.size();
  const bool fits =
      context.build_of(rest[0]) == Build{1, line.size()} || (used && context.rows_only);
  const bool foreign = !used && (as_long || any_has(rest, symbol == U"*" ? kDots : U"0.·_-"));
  if (fits && context.height == rest.size() + 1) return;
  if (fits && context.height != rest.size() && !foreign) {
    if (as_long && symbol != U"*")
      refuse(line.line, line,
             " could be an underline or an empty row: put a blank line above rows");
    if (as_long) context.note(message(line.line, "read ", line, " as a row, not as an underline"));
    return;
  }
  context.skip("underline", line);
  section.lines.erase(section.lines.begin());
}

// Skips the lines, or refuses one that could be or hold a row of the grid beside it.
void skip_text(const Spans& lines, const char* kind, const Grid& grid, Context& context) {
  Text used = grid.symbols();
  if (context.marks && has_any(used, kDigits)) used += U"012";
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  const bool uneven = grid.placed || (context.rows_only && !grid.triangular);
  for (const Span& line : lines) {
    const bool near = line.line + 1 == grid.rows[0].line || line.line == grid.rows.back().line + 1;
    const bool fields = near && grid.sheet && has_any(trim(line, kPadding), kSeparators);
    const Build build = context.build_of(line);
    const bool prose = context.has_word(line) || has_any(line, U"():") ||
                       (line.size() > 2 && words(line, kDigits) == Spans{{U"x"}});
    bool doubt = near && !grid.triangular && build.cells == grid.width &&
                 (prose ? !context.named.empty() && build.words == 1 : !line.starts_with(U"# "));
    size_t run = 0;
    for (const TextView word : words(line, Text(context.gaps) + U":=")) {
      const bool digits = has_only(word, kDigits);
      const bool cells = has_any(word, used) && (near || !digits) && all_of(word, [&](char32_t c) {
                           return context.is_usual(c) || (context.marks && is_digit(c));
                         });
      run = cells ? run + word.size() : 0;
      doubt = doubt || (run > 1 && (run == grid.width || (uneven && !digits))) || (cells && fields);
    }
    if (doubt && !grid.is_board(context)) {
      context.check_cells(line);
      refuse(line.line, line, " could be a title or a row",
             context.or_board("a title", grid.width, grid.height()));
    }
    context.skip(kind, line);
  }
}

// `boards` is how many a number here may count, and `names` says that every board has a number.
void skip_numbers(const Spans& lines, const Grid& grid, size_t boards, bool names,
                  Context& context) {
  for (const Span& line : lines) {
    const std::vector<int> numbers = numbers_in(line);
    const auto says = [&](size_t size) { return size != 0 && count(numbers, size) != 0; };
    const bool lone = numbers.size() < 2,
               size = lone ? says(grid.height()) || says(grid.width)
                           : says(grid.height()) && (grid.height() > 1 || says(grid.width));
    const bool name = names && (lines.size() == 1 || (numbers.empty() && &line == &lines.back())) &&
                      !(boards == 1 && context.are_cells(line));
    if (!size && !(lone && (says(boards) || name)))
      refuse(line.line, line,
             " is no size or count of the boards below, and as a row it is ragged");
    context.skip(size ? "size" : says(boards) ? "count" : "title", line);
  }
}

}  // namespace

Grids read_rows(const Spans& lines, Context& context) {
  std::vector<Section> sections = outline(lines, context);
  const Spans below = sections.back().lines.empty() ? sections.back().headings : Spans();
  if (sections.back().lines.empty()) sections.pop_back();
  if (sections.empty() && !below.empty()) {
    refuse(below.back().line, "there is no board: ", trim(below.back()), " is taken for a title",
           context.marks ? "" : "; for other symbols, name the dots with --dot");
  }
  if (sections.empty()) return {fit({}, context)};
  Grids grids;
  std::vector<size_t> firsts;
  for (Section& section : sections) {
    const std::vector<int> top = numbers_in(section.numbers.empty() ? Span() : section.numbers[0]);
    if (!section.headings.empty()) strip_underline(section, context);
    firsts.push_back(grids.size());
    const size_t boards = sections.size() == 1 && top.size() == 1 ? top[0] : 0;
    std::ranges::move(read_boards(section, boards, context), std::back_inserter(grids));
    skip_text(section.headings, "title", grids[firsts.back()], context);
  }
  const bool names = sections.size() == grids.size() &&
                     none_of(sections, [](const Section& each) { return each.numbers.empty(); });
  const bool settled =
      context.batch || all_of(grids, [&](auto& grid) { return grid.is_board(context); });
  for (size_t at = 0; at < sections.size(); ++at) {
    const Section &section = sections[at], &first = sections[0];
    skip_numbers(section.numbers, grids[firsts[at]], at == 0 ? grids.size() : 0, names, context);
    grids[firsts[at]].whole |= !section.numbers.empty();
    const bool numbered_alike =
        !section.numbers.empty() && !first.numbers.empty() &&
        numbers_in(section.numbers.back()).size() == numbers_in(first.numbers.back()).size();
    if (at == 0 || settled || numbered_alike) continue;
    // A heading directly below rows is one only if the first is like it, as "Case 1:" and "Case
    // 2:".
    const Span line = (section.headings.empty() ? section.numbers : section.headings).back();
    const bool beside = line.line == grids[firsts[at]].rows[0].line && grids[0].height() == 1;
    const bool alike = !first.headings.empty() && !beside &&
                       equal(words(line, kDigits), words(first.headings.back(), kDigits));
    if (alike || (section.set_off && !first.headings.empty())) continue;
    if (!section.set_off) context.check_cells(line);
    refuse(line.line, line, " could head a second board or stand inside one: for two, use --batch");
  }
  if (!below.empty() && (!grids.back().labelled || is_digit(trim(below[0])[0]))) {
    context.check_cells(below[0]);
    refuse(below[0].line, below[0], " looks like text, not cells: text goes above the board");
  }
  skip_text(below, "text", grids.back(), context);
  return grids;
}

}  // namespace crossdot::drawn
