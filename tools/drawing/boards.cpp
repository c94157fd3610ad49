// Rows with no heading among them have several readings: one board, or boards that gaps, a known
// height or the ends of lines part. Where two differ, something has to settle it.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

// A reading that may be refused. Its notes count only once it is taken.
struct Attempt {
  Attempt(Context context, auto read) : trial(std::move(context)) {
    try {
      read(grids, trial);
    } catch (const Failure&) {
      refusal = std::current_exception();
      grids.clear();
    }
  }

  bool all(auto test) const { return !grids.empty() && all_of(grids, test); }
  bool fits() const {
    return all([&](const Grid& grid) { return grid.is_board(trial); });
  }

  Grids take(Context& context) {
    if (refusal) std::rethrow_exception(refusal);
    context.notes = std::move(trial.notes);
    return std::move(grids);
  }

  Context trial;
  Grids grids;
  std::exception_ptr refusal;
};

// How many rows each board has, where nothing parts them.
size_t stacked_height(const Grid& grid, const Section& section, size_t boards,
                      const Context& context) {
  const size_t rows = grid.height();
  if (rows < 2 || rows == context.height || grid.labelled || !grid.evenly_spaced()) return rows;
  const size_t width = grid.rows.back().cells.size(), height = context.height;
  if (height != 0 && grid.rows.back().filled() <= context.width && context.width <= width &&
      rows % height == 0) {
    const auto dotted = [&](const Row& row) { return context.has_dot(row.cells); };
    const auto last = std::find_if(grid.rows.rbegin(), grid.rows.rend(), dotted).base();
    // A drawing may be taller than the board that its dots fit in.
    if (context.marks || context.batch || boards * height == rows ||
        last - find_if(grid.rows, dotted) > static_cast<int64_t>(height))
      return height;
    refuse(grid.rows[height].line, "a second board could start here: for several, use --batch");
  }
  if (boards < 2 || rows % boards != 0) return rows;
  const size_t each = rows / boards;
  const std::vector<int> size = numbers_in(section.numbers.back());
  const bool stated = section.numbers.size() > 1 && count(size, each) != 0;
  if (stated || (boards != width && (each == width || context.batch))) return each;
  if (each == 1 && (!context.rows_only || (width == rows && !context.batch))) return rows;
  refuse(grid.rows[each].line, "by the number above, a second board could start here",
         context.or_board("one", width, rows), context.or_board("several", width, each));
}

// The lines between blank ones or, if there are none, between rules.
std::vector<Spans> parts_of(const Spans& lines, const Context& context, bool rules = false) {
  std::vector<Spans> parts(1);
  for (const Span& line : lines) {
    // Among marks, a line of spaces may be a row.
    const bool row = context.marks && line.size() >= context.width && has_only(line, U" ");
    const bool rule = rules && (is_rule(line, context) || is_dashes(line, context));
    if (rule || (has_only(line, kPadding) && !row)) {
      parts.emplace_back();
    } else {
      parts.back().push_back(line);
    }
  }
  std::erase_if(parts, [&](const Spans& part) {
    return all_of(part, [&](Span line) { return is_blank(line) || is_rule(line, context); });
  });
  return parts.size() > 1 || rules ? parts : parts_of(lines, context, true);
}

}  // namespace

Grids read_boards(const Section& section, size_t boards, Context& context) {
  const Spans shown = without(section.lines, [](Span line) { return has_only(line, kPadding); });
  if (shown.size() > 1 && !is_dashes(shown[0], context) &&
      (context.board || has_any(shown[0], U"/"))) {
    // If the first line is a whole board, with slashes or as a list of cells, then each is.
    const auto read = [](Span line, Context& c) { return fit(read_grid({line}, {}, c), c); };
    Attempt first(context, [&](Grids& grids, Context& c) { grids = {read(shown[0], c)}; });
    if (first.all([](const Grid& grid) { return grid.width > 1 && grid.height() > 1; }) &&
        ((first.fits() && context.build_of(shown[0]).cells > context.width) ||
         has_any(shown[0], U"/"))) {
      Grids grids;
      for (const Span& line : shown) grids.push_back(read(line, context));
      return grids;
    }
  }
  bool even = false;
  Attempt joined(context, [&](Grids& grids, Context& c) {
    Grid all =
        read_grid(section.lines, section.headings.empty() ? Span() : section.headings.back(), c);
    even = all.evenly_spaced();
    const size_t height = stacked_height(all, section, boards, c);
    const std::vector<Row> rows = std::move(all.rows);
    for (auto row = rows.begin(); grids.empty() || row != rows.end(); row += height) {
      all.rows.assign(row, row + height);
      even = grids.emplace_back(fit(all, c)).evenly_spaced() && even;
    }
  });
  const std::vector<Spans> parts = parts_of(section.lines, context);
  if (parts.size() < 2 || joined.fits() || joined.all(&Grid::whole)) return joined.take(context);

  Attempt apart(context, [&](Grids& grids, Context& c) {
    for (const Spans& part : parts)
      std::ranges::move(read_boards({{}, {}, part}, 0, c), std::back_inserter(grids));
  });
  const bool tall = apart.all([](const Grid& grid) { return grid.height() > 1; });
  const bool expected = context.batch || apart.grids.size() == boards;
  const bool as_wide =
      apart.all([&](const Grid& grid) { return grid.width == apart.grids[0].width; });
  if (context.batch && context.rows_only && !context.pieces)
    apart.trial.note("read the rows between two gaps as one board");
  if (apart.fits() || (!apart.refusal && expected && (!even || context.rows_only)) ||
      (tall && joined.refusal && !as_wide))
    return apart.take(context);
  if (joined.grids.size() != 1) return joined.take(context);
  // Spreadsheets have empty rows for spacing. There only a stack of like boards is in doubt.
  const Grid& one = joined.grids[0];
  const bool stack = tall && one.height() > one.width && apart.all([&](auto& grid) {
    return grid.height() == apart.grids[0].height();
  });
  if (!even && (stack || !one.sheet)) {
    refuse(parts[0].back().line + 1, "this gap could part two boards, the second from line ",
           parts[1][0].line, " on: remove it", context.or_board("one", one.width, one.height()),
           context.shape ? "" : "; for several, use --batch or put their count above");
  }
  if (!even || (one.height() == 2 && one.rows[1].line > one.rows[0].line + 1))
    joined.trial.note(message(parts[1][0].line, "read this row and those above as one board"));
  return joined.take(context);
}

}  // namespace crossdot::drawn
