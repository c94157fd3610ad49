// Reduces grids to the library's plain picture. The symbols mean the same in all of them, and sets
// of symbols that people use in opposite ways are refused.
#include <map>

#include "drawing/grammars.h"
#include "play/plain_text.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kHeavy = U"0⬜⬛◻◼▫▪□○◯⚪";  // empty cells that look like dots

// The first cell of each symbol. An empty span stands for none.
struct Symbols {
  explicit Symbols(const Grids& grids) {
    for (const Grid& grid : grids) {
      for (const Row& row : grid.rows) {
        for (size_t at = 0; at < row.cells.size(); ++at)
          first.try_emplace(row.cells[at], Span{{&row.cells[at], 1}, row.line, row.columns[at]});
      }
    }
  }

  // One of the set that does not look like `unlike`. Letter case is no difference.
  Span operator()(TextView set, Span unlike = {}) const {
    for (const char32_t c : set) {
      if (first.contains(c) && (unlike.empty() || lower(c) != lower(unlike[0]))) return first.at(c);
    }
    return {};
  }

  std::map<char32_t, Span> first;
};

// Refuses the later of two cells, if there are both.
void rule_out(Span one, Span other, const std::string& question, const Context& context) {
  if (one.empty() || other.empty()) return;
  if (std::pair(one.line, one.column) > std::pair(other.line, other.column)) std::swap(one, other);
  refuse(other.line, other, " in column ", other.column, " with ", one, " is ambiguous: ", question,
         context.marks ? " Draw X, O and ."
                       : message(0, " Draw o and ., or add --dot ", one, " or --dot ", other));
}

void check_usual_dots(const Symbols& find, const Context& context) {
  const Text empties = U"0" + Text(kEmpties) + Text(kRings);
  const Span dot = find(kDots), none = find(empties), cross = find(kCrosses);
  const std::string crossed =
      message(0, "is ", cross, " a dot or a crossed one? For tic-tac-toe, add --game tic-tac-toe.");
  rule_out(cross, none, crossed, context);
  if (!cross.empty() && dot.empty()) refuse(cross.line, crossed, " Draw o, or add --dot ", cross);
  // Dashes and points are both light. Of any other two, one may be drawn as the dot.
  const Span heavy = dot.empty() ? find(kHeavy) : Span();
  rule_out(heavy, find(empties, heavy), message(0, "is ", heavy, " a dot or none?"), context);
  rule_out(find(U"1"), find(U"O"), "is the letter O a dot or a zero?", context);
  rule_out(find(U"1oO*⭕"), find(kRings), "is the ring a dot?", context);
  if (none.empty() && cross.empty()) rule_out(dot, find(kDots, dot), "are both dots?", context);
}

// One or two rows can be numbered with nothing but 0 and 1, which are symbols of cells too.
void refuse_label_like_column(const Grid& grid, const Context& context) {
  Text left, right;
  bool other_dot = false;
  for (const Row& row : grid.rows) {
    const Text& cells = row.cells;
    if (cells.size() < 2 || row.columns[1] == row.columns[0] + 1 || count_if(cells, is_digit) != 1)
      return;
    left += cells[0];
    right += cells.back();
    other_dot = other_dot || context.has_dot(trim({cells}, kDigits));
  }
  if (!other_dot || grid.is_board(context) ||
      (left != U"1" && left != U"01" && left != U"10" && right != U"01" && right != U"10"))
    return;
  refuse(grid.rows[0].line, "the digit could be a cell or a row's label: remove the labels",
         context.or_board("a cell", grid.width, grid.height()));
}

// Where moves run only along rows, a drawing with no dot may show heaps of counters. It does not if
// it is a rectangle of light symbols, or one that a program wrote or the options name.
void refuse_counters(const Grid& grid, const Symbols& find, const Context& context) {
  if (!context.rows_only || context.shape || !context.named.empty() || !find(kDots).empty()) return;
  if (grid.triangular && grid.is_board(context)) return;
  const bool uneven =
      any_of(grid.rows, [&](const Row& row) { return row.cells.size() < grid.width; });
  if (!uneven && (!grid.flat || grid.whole || grid.is_board(context))) return;
  const Span counter = find(uneven ? Text(kHeavy) + Text(kEmpties) : Text(kHeavy));
  if (counter.empty()) return;
  refuse(counter.line, "is ", counter, " a counter or an empty cell? For a counter, add --dot ",
         counter, "; for an empty board, add --dot o");
}

// Says so if what is read as empty cells may be meant as the dots.
void suggest_other_dots(const Grid& grid, const Symbols& find, Context& context) {
  Text empties = grid.symbols();
  const size_t dots = std::erase_if(empties, [&](char32_t c) { return context.is_dot(c); });
  std::erase(empties, ' ');
  // 0 is how the tools write no dot in a word, and o and ● are how they draw a dot.
  const bool usual = context.named.empty(), zero = usual && empties.starts_with('0');
  const bool cram = context.cram && usual && !(zero && grid.rows[0].line == 0) &&
                    dots < empties.size() && find(U"o●").empty();
  const Text symbol = empties.substr(0, 1);
  if (!context.shape && !symbol.empty() && (cram || (dots == 0 && !zero)))
    context.note(message(0, "read ", symbol,
                         " as no dot; if it is a dot or a free cell, use --dot ", symbol));
}

// Whether each empty cell shows its own number, counted from `first`, as in a game's prompt.
bool is_numbered(const Grids& grids, char32_t first, const Context& context) {
  return all_of(grids, [&](const Grid& grid) {
    char32_t due = first;
    return all_of(grid.symbols(), [&](char32_t c) { return c == due++ || context.is_dot(c); });
  });
}

// The symbols of X and of O.
std::pair<Text, Text> players(const Grids& grids, const Symbols& find, Context& context) {
  const Span nought = find(kNoughts), zero = find(U"0"), empty = find(Text(kEmpties) + U" bB•");
  const bool letters = !nought.empty() || !find(kCrosses).empty();
  // A lone 0 may be a nought, and 0, 1 and 2 with no letters are marks.
  const bool from_zero =
      !find(kDigits.substr(letters ? 1 : 3)).empty() && is_numbered(grids, '0', context);
  const bool prompt = from_zero || is_numbered(grids, '1', context);
  const auto is_cross = [](char32_t c) { return is_one_of(c, kCrosses); };
  const bool crosses =
      any_of(grids, [&](auto& grid) { return count_if(grid.symbols(), is_cross) > 1; });
  const Span number = prompt ? Span() : find(U"123456789−");
  Span odd = find(U"*●⚫⚪🔴🔵🟢🟡🟠🟣");
  if (odd.empty() && !prompt) odd = letters ? number : find(U"3456789");
  if (!odd.empty())
    refuse(odd.line, odd, " in column ", odd.column, " is not a mark: draw X, O and .");
  if (!number.empty()) {
    rule_out(find(U"2"), find(U"−"), "which of them is O?", context);
    rule_out(zero, empty, "is '0' a mark or an empty cell?", context);
    context.note("read 1 as X, -1 or 2 as O, and 0 as an empty cell");
    return {U"1", U"−2"};
  }
  if (from_zero) return {Text(kCrosses), Text(kNoughts)};
  // Beside letters, 0 is a nought if it cannot be the empty cell.
  if (!empty.empty()) rule_out(zero, nought, "is '0' a nought or an empty cell?", context);
  const bool is_nought = !zero.empty() && nought.empty() && (!empty.empty() || crosses);
  if (!zero.empty())
    context.note(message(zero.line, "read 0 as ", is_nought ? "O" : "an empty cell"));
  return {Text(kCrosses), is_nought ? U"0" : Text(kNoughts)};
}

}  // namespace

std::vector<Drawing> interpret(const Grids& grids, Context& context) {
  const Symbols find(grids);
  const auto [xs, os] = context.marks ? players(grids, find, context) : std::pair<Text, Text>();
  if (!context.marks) {
    for (const Grid& grid : grids) refuse_label_like_column(grid, context);
    if (context.named.empty()) check_usual_dots(find, context);
    for (const Grid& grid : grids) refuse_counters(grid, find, context);
    suggest_other_dots(grids[0], find, context);
  }
  std::vector<Drawing> drawings;
  for (const Grid& grid : grids) {
    std::string picture;
    for (size_t at = 0; at < grid.height(); ++at) {
      std::string row;
      for (const char32_t c : grid.rows[at].cells)
        row += is_one_of(c, xs) ? 'X' : is_one_of(c, os) || context.is_dot(c) ? 'O' : '.';
      row.resize(grid.triangular ? at + 1 : grid.width, '.');
      picture += row + '/';
    }
    drawings.push_back(read_plain_picture(picture, context.family));
  }
  return drawings;
}

}  // namespace crossdot::drawn
