#include "board/drawing_text.h"

#include <algorithm>

namespace crossdot::reader {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kReplacement = 0xfffd;

// A byte that is not part of a UTF-8 sequence is taken as Latin-1, which has the middle dot.
Text decode_utf8(std::string_view bytes) {
  Text text;
  for (size_t at = 0; at < bytes.size();) {
    const auto lead = static_cast<unsigned char>(bytes[at++]);
    const size_t more = lead >= 0xf8 ? 0 : lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc2;
    char32_t character = lead & (0x3f >> more);
    size_t read = 0;
    for (; read < more && at + read < bytes.size() && (bytes[at + read] & 0xc0) == 0x80; ++read) {
      character = character << 6 | (bytes[at + read] & 0x3f);
    }
    if (more > 0 && read == more) {
      text += character;
      at += more;
    } else {
      text += lead >= 0x80 && lead < 0xa0 ? kReplacement : lead;
    }
  }
  return text;
}

Text decode_units(std::string_view bytes, size_t width, bool big_endian) {
  Text text;
  for (size_t at = 0; at + width <= bytes.size(); at += width) {
    char32_t unit = 0;
    for (size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : width - 1 - i)]);
    }
    if (unit >> 10 == 0xdc00 >> 10 && !text.empty() && text.back() >> 10 == 0xd800 >> 10) {
      text.back() = 0x10000 + ((text.back() & 0x3ff) << 10 | (unit & 0x3ff));
    } else {
      text += unit;
    }
  }
  // A shell that appends a line ending to UTF-16 leaves one byte over.
  if (bytes.size() % width != 0 && bytes.back() != '\n') text += kReplacement;
  return text;
}

Text decode(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return decode_units(bytes, 4, false);
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return decode_units(bytes, 4, true);
  if (bytes.starts_with("\xff\xfe")) return decode_units(bytes, 2, false);
  if (bytes.starts_with("\xfe\xff")) return decode_units(bytes, 2, true);
  // Without a mark, UTF-16 shows in the zero half of its ASCII characters.
  size_t zeros[2] = {0, 0};
  for (size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
  if (std::max(zeros[0], zeros[1]) * 16 <= bytes.size()) return decode_utf8(bytes);
  return decode_units(bytes, 2, zeros[0] > zeros[1]);
}

char32_t fold(char32_t character) {
  if (character >= 0xff01 && character <= 0xff5e) return character - 0xff01 + '!';
  if (character < 0x80) return character;
  if (is_one_of(character, U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000")) return ' ';
  if (is_one_of(character, U"\u3001\uff64")) return ',';
  if (is_one_of(character, U"\u2018\u2019")) return '\'';
  if (is_one_of(character, U"\u201c\u201d")) return '"';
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
  Text decoded = decode(bytes);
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
    } else if (!is_one_of(character, U"\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f")) {
      lines.back().text += character;
    }
  }
  return lines;
}

std::string to_utf8(TextView text) {
  std::string bytes;
  for (const char32_t character : text) {
    const int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    bytes += static_cast<char>((more == 0 ? 0 : 0xff80 >> more) | character >> 6 * more);
    for (int i = more - 1; i >= 0; --i) {
      bytes += static_cast<char>(0x80 | (character >> 6 * i & 0x3f));
    }
  }
  return bytes;
}

TextView trim(TextView text, TextView drop) {
  const size_t first = text.find_first_not_of(drop);
  if (first == TextView::npos) return {};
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

}  // namespace crossdot::reader
