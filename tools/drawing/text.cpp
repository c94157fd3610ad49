#include "drawing/text.h"

#include <iconv.h>

#include "drawing/reader.h"
#include "game/notation.h"

namespace crossdot::drawn {
namespace {

using namespace std::string_view_literals;

static_assert(sizeof(wchar_t) == sizeof(char32_t));

// No encoding here takes less than a byte for a character, or more than four.
template <class String>
String convert(std::string_view& bytes, const char* from, const char* to) {
  String out(bytes.size(), 0);
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<intptr_t>(converter) == -1)
    throw run_failure(message(0, "cannot read ", from));
  char *in = const_cast<char*>(bytes.data()), *end = reinterpret_cast<char*>(out.data());
  size_t left = bytes.size(), room = out.size() * sizeof out[0];
  iconv(converter, &in, &left, &end, &room);
  iconv_close(converter);
  bytes = {in, left};
  out.resize(out.size() - room / sizeof out[0]);
  return out;
}

const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32";
  return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ? "UTF-16" : "UTF-8";
}

char32_t fold(char32_t character) {
  if (character < 0x80) return character == '\r' ? '\n' : character;
  if (character >= 0xff01 && character <= 0xff5e) return character - 0xff01 + '!';
  // Each stands for the first character of its list.
  for (const TextView twins :
       {U" \u00a0\u2002\u2003\u2007\u2009\u202f\u3000", U",\u3001\uff64", U"'\u2018\u2019",
        U"\"\u201c\u201d", U"|│┃║┆┊¦", U"-\u2212", U"·\u30fb\uff65", U"\n\u0085\u2028\u2029"}) {
    if (is_one_of(character, twins)) return twins[0];
  }
  return character;
}

}  // namespace

Text decode(std::string_view& bytes, const char* encoding) {
  return convert<Text>(bytes, encoding, "WCHAR_T");
}

std::string to_utf8(TextView text) {
  std::string_view bytes(reinterpret_cast<const char*>(text.data()), sizeof text[0] * text.size());
  return convert<std::string>(bytes, "WCHAR_T", "UTF-8");
}

Text plain_text(std::string_view bytes) {
  if (bytes.size() > kMaxDrawingBytes) refuse(0, "the input is over 1 MB, which is the limit");
  const char* encoding = encoding_of(bytes);
  const Text decoded = decode(bytes, encoding);
  Text text;
  TextView rest = decoded;
  for (; !rest.empty() && rest[0] != 0; rest.remove_prefix(1)) {
    if (rest.starts_with(U"\x1b[")) {
      rest.remove_prefix(std::min(rest.find_first_not_of(U"0123456789;?", 2), rest.size() - 1));
    } else if (!rest.starts_with(U"\r\n") && !rest.starts_with(U"\r\r\n") && rest != U"\x1a" &&
               !is_one_of(rest[0], U"\ufeff\u200b\u200e\u200f\u2060\u20e3\ufe0e\ufe0f")) {
      text += fold(rest[0]);
    }
  }
  if (bytes.empty() && rest.empty()) return text;
  refuse(static_cast<int>(count(text, '\n')) + 1, "this is not ", encoding, ": save it as UTF-8");
}

Spans lines_of(TextView text) {
  Spans lines = split({text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0))}, '\n');
  for (int number = 0; Span & line : lines) line = {line, ++number};
  return lines;
}

// Past ASCII, a letter is whatever lies outside the blocks of signs and emoji.
bool is_letter(char32_t c) {
  if (c < 0xc0) return lower(c) >= 'a' && lower(c) <= 'z';
  return c < 0x2000 ? !is_one_of(c, U"×÷") : c >= 0x3040 && c < 0x1f000;
}

int number_of(TextView word) {
  if (word.empty() || word.size() > 7 || !has_only(word, kDigits)) return -1;
  return word[0] == '0' && word.size() > 1 ? -1 : std::stoi(std::string(word.begin(), word.end()));
}

Span trim(Span text, TextView drop) {
  return text.sub(0, text.find_last_not_of(drop) + 1).sub(text.find_first_not_of(drop));
}

Spans split(Span text, char32_t separator) {
  Spans pieces;
  for (size_t at = 0; at <= text.size(); at += pieces.back().size() + 1)
    pieces.push_back(text.sub(at, text.find(separator, at) - at));
  return pieces;
}

Spans words(Span text, TextView separators) {
  Spans pieces;
  for (size_t at = 0; (at = text.find_first_not_of(separators, at)) != kNowhere;)
    at += pieces.emplace_back(text.sub(at, text.find_first_of(separators, at) - at)).size();
  return pieces;
}

std::string shown(TextView text) { return quote(to_utf8(text.substr(0, 100))); }

}  // namespace crossdot::drawn
