// Between bytes and characters, through the C library's iconv.
#pragma once

#include <string>
#include <string_view>

namespace crossdot::drawn {

using Text = std::u32string;
using TextView = std::u32string_view;

inline constexpr char32_t kReplacement = 0xfffd;

// A byte that is no part of a character in the encoding becomes stray(byte).
Text decode(std::string_view bytes, const char* encoding, char32_t (*stray)(unsigned char));

// The characters must be valid ones.
std::string to_utf8(TextView text);

}  // namespace crossdot::drawn
