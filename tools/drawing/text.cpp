#include "drawing/text.h"

#include <algorithm>

namespace crossdot::drawn {
namespace {

using namespace std::string_view_literals;

const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  // Without a mark, UTF-16 shows in the zero half of its ASCII characters.
  size_t zeros[2] = {0, 0};
  for (size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
  if (std::max(zeros[0], zeros[1]) * 16 <= bytes.size()) return "UTF-8";
  return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

// Latin-1 has the middle dot. Its C1 controls are no text.
char32_t as_latin1(unsigned char byte) { return byte >= 0x80 && byte < 0xa0 ? kReplacement : byte; }

char32_t fold(char32_t character) {
  if (character >= 0xff01 && character <= 0xff5e) return character - 0xff01 + '!';
  if (character < 0x80) return character;
  if (is_one_of(character, U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000")) return ' ';
  if (is_one_of(character, U"\u3001\uff64")) return ',';
  if (is_one_of(character, U"\u2018\u2019")) return '\'';
  if (is_one_of(character, U"\u201c\u201d")) return '"';
  if (is_one_of(character, U"│┃║┆┊¦")) return '|';
  if (character == U'\u2212') return '-';
  if (is_one_of(character, U"\u30fb\uff65")) return U'·';
  if (is_one_of(character, U"\u0085\u2028\u2029")) return '\n';
  const bool valid =
      character >= 0xa0 && character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
  return valid ? character : kReplacement;
}

// The index of the last character of the terminal control sequence that starts at `escape`.
size_t end_of_colour_code(TextView text, size_t escape) {
  size_t at = escape + 2;
  while (at < text.size() && text[at] >= '0' && text[at] <= '?') ++at;
  return at < text.size() && text[at] >= '@' && text[at] <= '~' ? at : at - 1;
}

}  // namespace

std::vector<Line> decode_lines(std::string_view bytes) {
  Text decoded = decode(bytes, encoding_of(bytes), as_latin1);
  if (decoded.ends_with(U'\x1a')) decoded.pop_back();  // DOS's end of file
  const TextView text = decoded;
  std::vector<Line> lines{{1, {}}};
  for (size_t at = 0; at < text.size(); ++at) {
    const char32_t character = fold(text[at]);
    if (text.substr(at).starts_with(U"\x1b[")) {
      at = end_of_colour_code(text, at);
    } else if (character == '\n' || character == '\r') {
      if (text.substr(at).starts_with(U"\r\r\n")) ++at;
      if (text.substr(at).starts_with(U"\r\n")) ++at;
      lines.push_back({lines.back().number + 1, {}});
    } else if (!is_one_of(character, U"\ufeff\u200b\u200e\u200f\u2060\u20e3\ufe0e\ufe0f")) {
      lines.back().text += character;
    }
  }
  return lines;
}

bool is_letter(char32_t character) {
  if (character < 0xc0) return lower(character) >= 'a' && lower(character) <= 'z';
  if (character < 0x2000) return !is_one_of(character, U"×÷");
  return character >= 0x3040 && character < 0x1f000;
}

TextView trim(TextView text, TextView drop) {
  const size_t first = text.find_first_not_of(drop);
  if (first == TextView::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(drop) + 1 - first);
}

std::vector<TextView> split(TextView text, char32_t separator) {
  std::vector<TextView> pieces;
  for (size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

std::vector<TextView> words(TextView text, TextView separators) {
  std::vector<TextView> pieces;
  for (size_t start = text.find_first_not_of(separators); start != TextView::npos;) {
    const size_t end = std::min(text.find_first_of(separators, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

}  // namespace crossdot::drawn
