#include "system/sizes.h"

#include <cmath>
#include <cstdio>

namespace crossdot {
namespace {

std::string scaled(double value, double base, std::initializer_list<const char*> units) {
  if (value < 999.5) return std::to_string(std::llround(value)) + " B";
  const auto* unit = units.begin();
  for (value /= base; value >= 999.5 && unit + 1 != units.end(); value /= base) ++unit;
  return format_figure(value) + " " + *unit;
}

}  // namespace

std::string format_figure(double value) {
  int decimals = 0;
  for (double limit = 99.95; value > 0 && value < limit && decimals < 9; limit /= 10) ++decimals;
  char text[48];
  std::snprintf(text, sizeof text, "%.*f", decimals, value);
  return text;
}

std::string format_bytes(double bytes) {
  return scaled(bytes, 1000, {"kB", "MB", "GB", "TB", "PB", "EB"});
}

std::string format_memory(double bytes) {
  return scaled(bytes, 1024, {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"});
}

}  // namespace crossdot
