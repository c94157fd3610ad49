// Makes text from a file safe to show.
#pragma once

#include <string>
#include <string_view>

namespace crossdot {

// Replaces control characters and bytes that are not UTF-8 by U+FFFD. A table's header may hold
// any.
std::string printable(std::string_view text);

}  // namespace crossdot
