// Text from outside: its characters and words, and how to show it safely.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crossdot {

constexpr std::string_view kBlanks = " \t\r\n";

std::string_view trimmed(std::string_view text);

// What lies between blanks and any of these separators.
std::vector<std::string_view> words_in(std::string_view text, std::string_view separators = "");

// The bytes of the first character, or 0 if the text does not start with valid UTF-8.
size_t character_bytes(std::string_view text);

// Each byte of a control character, and each that is not UTF-8, becomes U+FFFD. Only as many whole
// characters are kept as fit in `most_bytes`.
std::string printable(std::string_view text, size_t most_bytes = std::string::npos);

// For a message: printable, in quotes, and cut if it is long.
std::string quote(std::string_view text);

}  // namespace crossdot
