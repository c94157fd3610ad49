#include "game/text.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace crossdot {

std::string_view trimmed(std::string_view text) {
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
}

std::vector<std::string_view> words_in(std::string_view text, std::string_view separators) {
  const std::string between = std::string(kBlanks).append(separators);
  std::vector<std::string_view> words;
  for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(between, start), text.size());
    if (end > start) words.push_back(text.substr(start, end - start));
  }
  return words;
}

size_t character_bytes(std::string_view text) {
  constexpr uint32_t kSmallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<uint8_t>(text[0]);
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (length == 0) return 1;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  uint32_t code = lead & 0x7fU >> length;
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3f);
  }
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return code >= kSmallest[length] && code <= 0x10ffff && !surrogate ? length : 0;
}

std::string printable(std::string_view text, size_t most_bytes) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, character_bytes(text));
    const bool is_control = character < " " || (character >= "\x7f" && character < "\xc2\xa0");
    const std::string_view next = is_control ? "\xef\xbf\xbd" : character;
    if (next.size() > most_bytes - shown.size()) break;
    shown += next;
    text.remove_prefix(is_control ? 1 : character.size());
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr size_t kLongest = 80;
  std::string start(text.substr(0, 2 * kLongest));
  std::replace(start.begin(), start.end(), '\t', ' ');
  const std::string shown = printable(start, kLongest);
  return "'" + shown + (shown == printable(start) ? "'" : "...'");
}

}  // namespace crossdot
