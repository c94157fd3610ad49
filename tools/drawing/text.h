// Bytes as lines of plain characters, whatever saved them.
#pragma once

#include <vector>

#include "drawing/encoding.h"

namespace crossdot::drawn {

struct Line {
  int number;  // from 1; 0 for a text that messages name in another way
  Text text;
};

// Reads UTF-8, UTF-16, UTF-32 or Latin-1 with any line ending. Drops byte-order marks and colour
// codes, and turns full-width forms, curly quotes and unusual spaces into their ASCII twins.
std::vector<Line> decode_lines(std::string_view bytes);

inline bool is_one_of(char32_t character, TextView set) {
  return set.find(character) != TextView::npos;
}
inline bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

TextView trim(TextView text, TextView drop = U" \t");

// The pieces between separators, empty ones too.
std::vector<TextView> split(TextView text, char32_t separator);

// The pieces between runs of any of the separators.
std::vector<TextView> words(TextView text, TextView separators = U" \t");

}  // namespace crossdot::drawn
