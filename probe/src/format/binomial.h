// Binomial coefficients for up to 64 cells.
#pragma once

#include <array>
#include <cstdint>

namespace crossdot::format {

inline constexpr auto kPascal = [] {
  std::array<std::array<uint64_t, 65>, 65> rows{};
  for (int n = 0; n <= 64; ++n) {
    rows[n][0] = 1;
    for (int k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
  }
  return rows;
}();

constexpr uint64_t binomial(int n, int k) { return kPascal[n][k]; }

}  // namespace crossdot::format
