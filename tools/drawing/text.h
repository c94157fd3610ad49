// Bytes as lines of plain characters, the ways to take a line apart, and messages about it.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "system/error.h"

namespace crossdot::drawn {

using std::ranges::all_of, std::ranges::any_of, std::ranges::none_of;
using std::ranges::count, std::ranges::count_if, std::ranges::equal, std::ranges::find_if;

using Text = std::u32string;
using TextView = std::u32string_view;

inline constexpr size_t kNowhere = TextView::npos;
inline constexpr TextView kDigits = U"0123456789";

// A line or a part of one, and where it starts in the user's text.
struct Span : TextView {
  int line = 0;  // from 1; 0 in a text that messages name in another way
  int column = 1;

  Span sub(size_t start, size_t length = kNowhere) const {  // empty if it starts past the end
    start = std::min(start, size());
    return {substr(start, length), line, column + static_cast<int>(start)};
  }
};
using Spans = std::vector<Span>;

// Converts bytes up to the first that are no character, and takes them off the front.
Text decode(std::string_view& bytes, const char* encoding);
std::string to_utf8(TextView text);

// Reads UTF-8, or what a byte-order mark says. Drops colour codes and invisible characters, ends
// lines with \n, and turns full-width forms, curly quotes and upright bars into their ASCII twins.
Text plain_text(std::string_view bytes);
Spans lines_of(TextView text);

inline bool is_one_of(char32_t c, TextView set) { return set.find(c) != kNowhere; }
inline bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
inline char32_t lower(char32_t c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
inline bool has_any(TextView text, TextView set) { return text.find_first_of(set) != kNowhere; }
inline bool has_only(TextView text, TextView of) { return text.find_first_not_of(of) == kNowhere; }
inline bool is_blank(TextView text) { return has_only(text, U" \t"); }
inline bool is_spelled(TextView word, TextView small) { return equal(word, small, {}, lower); }
bool is_letter(char32_t c);    // of any script
int number_of(TextView word);  // -1 unless it is up to seven digits with no leading zero

Span trim(Span text, TextView drop = U" \t");
Spans split(Span text, char32_t separator);  // with the empty pieces
Spans words(Span text, TextView separators = U" \t");
inline bool any_has(const Spans& lines, TextView set) {
  return any_of(lines, [&](TextView line) { return has_any(line, set); });
}

Spans without(Spans lines, auto test) {
  std::erase_if(lines, test);
  return lines;
}

// Joins words, numbers and the user's text, which it quotes.
std::string shown(TextView text);
inline std::string shown(std::string_view text) { return std::string(text); }
inline std::string shown(size_t number) { return std::to_string(number); }
std::string message(int line, const auto&... parts) {
  return ((line == 0 ? "" : "line " + shown(line) + ": ") + ... + shown(parts));
}

[[noreturn]] void refuse(int line, const auto&... parts) {
  throw bad_input(message(line, parts...));
}

}  // namespace crossdot::drawn
