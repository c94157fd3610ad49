#include "drawing/grammars.h"

#include <cstdio>

namespace crossdot::drawn {

Context::Context(const Premises& premises)
    : Premises(premises),
      marks(family == Family::mnk),
      width(board ? board->width() : 0),
      height(board ? board->height() : 0) {
  if (!dot.empty()) named = plain_text(dot);
  std::erase_if(named, [](char32_t c) { return c == '/' || is_one_of(c, kPadding); });
  if (named.empty() && !dot.empty()) refuse(0, "--dot names no symbol, only what separates cells");
  gaps = has_any(named, U"|") ? U"/;,\t \"'" : U"/|;,\t \"'";
}

bool Context::is_usual(char32_t c) const {
  for (const TextView set : {kDots, kEmpties, kCrosses, kRings, TextView(named)}) {
    if (c == '0' || is_one_of(c, set)) return true;
  }
  return !named.empty() && !is_letter(c) && !is_digit(c) && is_cell(c);
}

bool Context::is_cell(char32_t c) const {
  if (named.empty() && !pieces) return is_usual(c) || (marks && (is_digit(c) || lower(c) == 'b'));
  return is_one_of(c, named) || (c > ' ' && !is_one_of(c, gaps) && !is_one_of(c, U"[]{}()"));
}

bool Context::is_dot(char32_t c) const {
  if (pieces) return c != ' ' && !is_one_of(c, U"0.-_·⬜◻▫□➖○◯⚪░");
  if (marks) return is_one_of(c, kCrosses) || is_one_of(c, kNoughts);
  return is_one_of(c, named.empty() ? kDots : named);
}

bool Context::is_empty(char32_t c) const {
  return marks ? is_one_of(c, kEmpties) || is_one_of(c, U"bB•") : is_cell(c) && !is_dot(c);
}

char32_t Context::cell_of(TextView word) const {
  if (word.size() < 2) return !word.empty() && is_cell(word[0]) ? word[0] : 0;
  if (is_spelled(word, U"true")) return '1';
  if (is_spelled(word, U"false")) return '0';
  if (is_spelled(word, U"null") || is_spelled(word, U"none") || is_spelled(word, U"nan"))
    return has_any(named, U".") ? ' ' : '.';
  // A digit as programs write it: 1., 1.0 or 1.000e+00, and with a sign where that can be meant.
  const bool negative = word[0] == '-' && word[1] <= '1' && (marks || !named.empty());
  if (negative || word[0] == '+') word.remove_prefix(1);
  Span rest{word.substr(1)};
  if (rest.starts_with('.')) rest = rest.sub(rest.find_first_not_of('0', 1));
  if (!is_digit(word[0]) || !is_cell(word[0]) || !(rest.empty() || is_spelled(rest, U"e+00")))
    return 0;
  return negative && word[0] == '1' ? kMinusOne : word[0];
}

Build Context::build_of(Span text) const {
  const Spans parts = words(text, gaps);
  Build build{parts.size(), 0};
  for (const TextView part : parts)
    build.cells += (parts.size() > 1 || part.size() > 2) && cell_of(part) != 0 ? 1 : part.size();
  return build;
}

bool Context::are_cells(Span text) const {
  return all_of(words(text, gaps), [&](TextView word) {
    return cell_of(word) != 0 || all_of(word, [&](char32_t c) { return is_cell(c); });
  });
}

void Context::check_cells(Span text) const {
  for (Span word : words(text, gaps)) {
    if (are_cells(word)) continue;
    while (is_cell(word[0])) word = word.sub(1);
    char code[16] = "";
    if (word[0] < ' ' || word[0] > '~') std::snprintf(code, sizeof code, " U+%04X", word[0]);
    const char* advice = marks ? "a cell is X, O or ." : "draw o and ., or name dots with --dot";
    if (has_word(text)) advice = "words go in a title above the board, or behind <- after a row";
    refuse(word.line, "unknown character ", word.sub(0, 1), code, " in column ", word.column, "; ",
           pieces ? "draw o and ." : advice);
  }
}

bool Context::is_row(Span text) const {
  int64_t symbols = 0, fields = 0;  // each counts for, or against
  for (const TextView word : words(text, gaps)) {
    const bool value = cell_of(word) != 0 && (word.size() > 1 || marks || is_usual(word[0]));
    fields += value ? 1 : -1;
    for (const char32_t c : word) symbols += value || is_usual(c) ? 1 : -1;
  }
  return !has_only(text, gaps) && (symbols >= 0 || (fields > 0 && has_any(text, kSeparators)));
}

bool Context::has_word(Span text) const {
  const auto is_prose = [&](char32_t c) {
    return is_letter(c) && !is_usual(c) && !(marks && is_cell(c));
  };
  return any_of(words(text, gaps), [&](TextView word) {
    // Rows repeat a symbol or two, and words do not.
    const size_t second = word.find_first_not_of(word[0]);
    return second != kNowhere && cell_of(word) == 0 && any_of(word, is_prose) &&
           (word.size() == 2 || !has_only(word, Text{word[0], word[second]}));
  });
}

std::string Context::or_board(const char* reading, size_t columns, size_t rows) const {
  if (shape || columns * rows > kMaxCells) return "";
  return message(0, "; for ", reading, ", add --board ", columns, "x", rows);
}

void Context::note(const std::string& text) {
  constexpr size_t kMostNotes = 12;  // on lines; more would bury the answer
  const bool many = notes.size() >= kMostNotes && text.starts_with("line ");
  const std::string note = many ? "further notes on lines are left out" : text;
  // A note on no line comes last.
  const auto line_of = [](auto& one) { return std::strtoul(&one[5], nullptr, 10) - 1; };
  if (count(notes, note) == 0)
    notes.insert(std::ranges::upper_bound(notes, line_of(note), {}, line_of), note);
}

void Context::skip(const char* kind, Span text) {
  text = trim(text, U" \t,;");
  note(message(text.line, "skipped the ", kind, text.empty() ? "" : " " + shown(text)));
}

}  // namespace crossdot::drawn
