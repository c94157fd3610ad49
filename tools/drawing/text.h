// Bytes as lines of plain characters, whatever saved them.
#pragma once

#include <vector>

#include "drawing/encoding.h"

namespace crossdot::drawn {

struct Line {
  int number;  // from 1; 0 for a text that messages name in another way
  Text text;
  int cut = 0;  // how many characters were taken off its start, for the columns in messages

  // Of a part of the text, from 1.
  int column_of(TextView part) const {
    return cut + static_cast<int>(part.data() - text.data()) + 1;
  }

  void cut_start(size_t count) {
    text.erase(0, count);
    cut += static_cast<int>(count);
  }
};

// Reads UTF-8, UTF-16, UTF-32 or Latin-1 with any line ending. Drops byte-order marks and colour
// codes, and turns full-width forms, curly quotes, upright bars and unusual spaces into their ASCII
// twins.
std::vector<Line> decode_lines(std::string_view bytes);

inline bool is_one_of(char32_t character, TextView set) {
  return set.find(character) != TextView::npos;
}
inline bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
inline bool has_any(TextView text, TextView set) {
  return text.find_first_of(set) != TextView::npos;
}
inline bool has_only(TextView text, TextView set) {
  return text.find_first_not_of(set) == TextView::npos;
}
inline bool is_blank(TextView text) { return has_only(text, U" \t"); }

// Of any script. Past ASCII, that is whatever lies outside the blocks of signs and emoji.
bool is_letter(char32_t character);

// An ASCII letter in lower case; any other character as it is.
inline char32_t lower(char32_t character) {
  return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

TextView trim(TextView text, TextView drop = U" \t");

// The pieces between separators, empty ones too.
std::vector<TextView> split(TextView text, char32_t separator);

// The pieces between runs of any of the separators.
std::vector<TextView> words(TextView text, TextView separators = U" \t");

}  // namespace crossdot::drawn
