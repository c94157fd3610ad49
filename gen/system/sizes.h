// Sizes as people read them.
#pragma once

#include <string>

namespace crossdot {

std::string format_bytes(double bytes);   // 321 MB, in powers of 1000: for files
std::string format_memory(double bytes);  // 1.03 GiB, in powers of 1024: for memory
std::string format_figure(double value);  // three digits that matter, and no exponent

}  // namespace crossdot
