// What the symbols mean in the game. Sets of them that people use in opposite ways are refused.
#include <algorithm>
#include <cstdlib>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

template <class Test>
const Mark* find_if(const Sketch& sketch, Test test) {
  const auto found = std::find_if(sketch.marks.begin(), sketch.marks.end(), test);
  return found == sketch.marks.end() ? nullptr : &*found;
}

const Mark* find(const Sketch& sketch, TextView symbols) {
  return find_if(sketch, [&](const Mark& mark) { return is_one_of(mark.token.symbol, symbols); });
}

std::string name_of(const Mark& mark) {
  return mark.token.symbol == kMinusOne ? "'-1'" : quote_text({&mark.token.symbol, 1});
}

[[noreturn]] void refuse_mark(const Mark& mark, const std::string& cause) {
  refuse(mark.line,
         name_of(mark) + " in column " + std::to_string(mark.token.column) + " " + cause);
}

[[noreturn]] void refuse_pair(const Mark& one, const Mark& other, const std::string& question) {
  const auto [first, later] =
      std::minmax(one, other, [](const Mark& a, const Mark& b) { return a.cell < b.cell; });
  refuse_mark(later, "with " + name_of(first) + " is ambiguous: " + question);
}

// A mark of the same set that looks different. Letter case is no difference.
const Mark* find_other(const Sketch& sketch, const Mark& mark, TextView symbols) {
  return find_if(sketch, [&](const Mark& other) {
    return is_one_of(other.token.symbol, symbols) &&
           lower(other.token.symbol) != lower(mark.token.symbol);
  });
}

void check_usual_dots(const Sketch& sketch, const Context& context) {
  const auto settle = [&](const Mark& one, const Mark* other) {
    return context.option("or add --dot " + name_of(one) +
                          (other != nullptr ? " or --dot " + name_of(*other) : ""));
  };
  const Text empties = U"0" + Text(kEmptySymbols);
  const Mark* dot = find(sketch, kDotSymbols);
  const Mark* none = find(sketch, empties);
  const Mark* cross = find(sketch, kCrossSymbols);
  if (cross != nullptr && (none != nullptr || dot == nullptr)) {
    const std::string question =
        "is " + name_of(*cross) + " a dot or a crossed one? Draw o for a dot and . for none" +
        settle(*cross, none) + context.option("for tic-tac-toe, add --game tic-tac-toe");
    if (none != nullptr) refuse_pair(*cross, *none, question);
    refuse_mark(*cross, "alone is ambiguous: " + question);
  }
  if (dot == nullptr) {
    // Dashes and points are both light. Of any other two, one may be drawn as the dot.
    const Mark* heavy = find(sketch, U"0⬜⬛◻◼▫▪□");
    if (const Mark* other = heavy != nullptr ? find_other(sketch, *heavy, empties) : nullptr) {
      refuse_pair(*heavy, *other,
                  "is " + name_of(*heavy) + " a dot or none? Draw o or 1 for a dot" +
                      settle(*heavy, other));
    }
    return;
  }
  const Mark* one = find(sketch, U"1");
  const Mark* letter = find(sketch, U"O");
  if (one != nullptr && letter != nullptr) {
    refuse_pair(
        *letter, *one,
        "is the letter O a dot or a zero? Draw every dot the same way" + settle(*one, nullptr));
  }
  const Mark* other = find_other(sketch, *dot, kDotSymbols);
  if (other != nullptr && none == nullptr && cross == nullptr) {
    refuse_pair(*dot, *other,
                "are both dots? Draw every dot the same way, and . for none" + settle(*dot, other));
  }
}

// One or two rows can be numbered with nothing but 0 and 1, which are symbols of cells too.
void refuse_label_like_column(const Sketch& sketch, TextView dots, const Context& context) {
  const size_t width = sketch.width, height = sketch.height;
  if (height > 2 || (width == context.width() && height == context.height())) return;
  std::vector<Mark> digits;
  bool other_dot = false;
  for (const Mark& mark : sketch.marks) {
    if (is_digit(mark.token.symbol)) {
      digits.push_back(mark);
    } else {
      other_dot = other_dot || is_one_of(mark.token.symbol, dots);
    }
  }
  if (!other_dot || digits.size() != height) return;
  const Mark &first = digits[0], &last = digits.back();
  const int column = first.cell.column;
  const bool counts = height == 1 ? column == 0 && first.token.symbol == '1'
                                  : first.line != last.line && last.cell.column == column &&
                                        first.token.symbol != last.token.symbol;
  const bool touches =
      find_if(sketch, [&](const Mark& mark) {
        return mark.line == first.line && std::abs(mark.token.column - first.token.column) == 1;
      }) != nullptr;
  if (!counts || touches || (column != 0 && column != sketch.width - 1)) return;
  refuse_mark(first, "could be a cell or a row's label: remove the labels" +
                         context.option("for a cell, add --board " + size_name(width, height)));
}

// Says so if what was read as empty cells may be meant as the dots.
void suggest_other_dots(const Sketch& sketch, size_t dots, TextView symbols, Context& context) {
  const Mark* empty =
      find_if(sketch, [&](const Mark& mark) { return !is_one_of(mark.token.symbol, symbols); });
  if (empty == nullptr) return;
  // 0 is how the tools write no dot in a word, and o and ● are how they draw a dot.
  const bool zero = empty->token.symbol == '0' && context.dots.empty();
  const bool cram = context.setting.cram && context.dots.empty() && !(zero && empty->line == 0) &&
                    2 * dots < sketch.marks.size() && find(sketch, U"o●") == nullptr;
  if (!cram && (dots > 0 || zero)) return;
  const std::string symbol = name_of(*empty);
  const std::string finding = !context.dots.empty()
                                  ? "no cell has a symbol of --dot " + quote_text(context.dots)
                              : dots == 0 ? "there is no dot, since " + symbol + " is an empty cell"
                                          : "read " + symbol + " as a covered cell";
  context.note(0, finding + "; if " + symbol + " is a dot or a free cell, use --dot " + symbol);
}

void read_dots(const Sketch& sketch, Drawing& drawing, Context& context) {
  const TextView symbols = context.dots.empty() ? kDotSymbols : context.dots;
  refuse_label_like_column(sketch, symbols, context);
  if (context.dots.empty()) check_usual_dots(sketch, context);
  for (const Mark& mark : sketch.marks) {
    if (is_one_of(mark.token.symbol, symbols)) drawing.dots.push_back(mark.cell);
  }
  if (!context.setting.shape) suggest_other_dots(sketch, drawing.dots.size(), symbols, context);
}

struct Players {
  Text xs, os;
};

// Marks as numbers: 1 for X, -1 or 2 for O, and 0 for an empty cell.
Players numbered_players(const Sketch& sketch, const Mark& first, Context& context) {
  if (const Mark* other = find(sketch, U"3456789"))
    refuse_mark(*other, "is not a mark: draw X, O, and . for an empty cell");
  const Mark* minus = find(sketch, Text{kMinusOne});
  const Mark* two = find(sketch, U"2");
  if (minus != nullptr && two != nullptr)
    refuse_pair(*minus, *two, "which of them is O? Draw X, O and .");
  const Mark* zero = find(sketch, U"0");
  const bool blanks = std::ssize(sketch.marks) < int64_t{sketch.width} * sketch.height;
  if (zero != nullptr && (blanks || find(sketch, kEmptySymbols) != nullptr)) {
    refuse_pair(*zero, first, "is '0' a mark or an empty cell? Draw X, O and .");
  }
  context.note(0, std::string("read 1 as X, ") + (two != nullptr ? "2" : "-1") +
                      " as O and 0 as an empty cell");
  return {U"1", {kMinusOne, '2'}};
}

// Beside letters, 0 is a nought if it cannot be the empty cell.
Players lettered_players(const Sketch& sketch, Context& context) {
  Players players{Text(kCrossSymbols), Text(kNoughtSymbols)};
  const Mark* zero = find(sketch, U"0");
  if (zero == nullptr) return players;
  const Mark* nought = find(sketch, kNoughtSymbols);
  const bool other_empties = std::ssize(sketch.marks) < int64_t{sketch.width} * sketch.height ||
                             find_if(sketch, [&](const Mark& mark) {
                               return spells_empty(mark.token.symbol, context);
                             }) != nullptr;
  if (nought != nullptr && other_empties)
    refuse_pair(*zero, *nought, "is '0' a nought or an empty cell? Draw X, O and .");
  const auto crosses =
      std::count_if(sketch.marks.begin(), sketch.marks.end(),
                    [](const Mark& mark) { return is_one_of(mark.token.symbol, kCrossSymbols); });
  const bool is_nought = nought == nullptr && (other_empties || crosses > 1);
  if (is_nought) players.os = U"0";
  context.note(zero->line, is_nought ? "read 0 as O" : "read 0 as an empty cell");
  return players;
}

void read_marks(const Sketch& sketch, Drawing& drawing, Context& context) {
  const Text numbers = Text(kDigits.substr(1)) + kMinusOne;
  const Mark* number = find(sketch, numbers);
  const Mark* letter = find(sketch, Text(kCrossSymbols) + Text(kNoughtSymbols));
  // A game's prompt shows the number of each empty cell, from 1.
  const Mark* stray = find_if(sketch, [&](const Mark& mark) {
    const char32_t symbol = mark.token.symbol;
    if (!is_one_of(symbol, numbers)) return symbol == '0' || spells_empty(symbol, context);
    return int64_t{symbol} - '1' != int64_t{mark.cell.row} * sketch.width + mark.cell.column;
  });
  const bool prompt =
      stray == nullptr && std::ssize(sketch.marks) == int64_t{sketch.width} * sketch.height;
  if (number != nullptr && letter != nullptr && !prompt) {
    refuse_mark(*number, "is not a mark beside " + name_of(*letter) +
                             ": draw X, O, and . for an empty cell");
  }
  const Players players = number == nullptr || prompt ? lettered_players(sketch, context)
                                                      : numbered_players(sketch, *number, context);
  for (const Mark& mark : sketch.marks) {
    const char32_t symbol = mark.token.symbol;
    if (is_one_of(symbol, players.xs)) {
      drawing.xs.push_back(mark.cell);
    } else if (is_one_of(symbol, players.os)) {
      drawing.os.push_back(mark.cell);
    } else if (!is_digit(symbol) && !spells_empty(symbol, context)) {
      refuse_mark(mark, "is not a mark: draw X, O, and . for an empty cell");
    }
  }
}

}  // namespace

Drawing interpret(const Sketch& sketch, Context& context) {
  Drawing drawing{sketch.width, sketch.height, sketch.lattice, {}, {}, {}, sketch.holes};
  (context.marks() ? read_marks : read_dots)(sketch, drawing, context);
  return drawing;
}

}  // namespace crossdot::drawn
