// Numbers as people read and type them.
#pragma once

#include <cstdint>
#include <string>

#include "system/sizes.h"

namespace crossdot {

std::string format_count(uint64_t count);    // 3,531,333,068
std::string format_seconds(double seconds);  // 12 ms, 1.85 s, 9 min 5 s, 3 h 20 min, 12 days

std::string counted(uint64_t count, const std::string& noun);  // 1 move, 2 moves

// A line of a summary, with the values of all such lines one below another. The value may be any
// text.
std::string format_field(std::string label, const std::string& value);

// A number of bytes, with K, M, G or T for powers of 1024: 256M, 1.5G, 2GiB. Refuses others.
uint64_t parse_size(const std::string& text);

}  // namespace crossdot
