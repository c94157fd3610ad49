// tbverify's checks. They read a table through the library's reader, use none of the
// solvers' code and none of the library's moves, and throw at the first fault.
#pragma once

#include <array>

#include "cli/terminal/progress_bar.h"
#include "tbverify/fault.h"

namespace crossdot::verify {

// What a pass over the whole table found.
struct Tally {
  // By dots or marks, then by outcome. Outcome 0 stands for the unreachable positions.
  std::array<std::array<uint64_t, CROSSDOT_WIN + 1>, 65> counts{};
  std::array<uint64_t, 65> by_value{};  // of the distances or Grundy values of a dot game
  uint64_t blocks = 0;

  Tally& operator+=(const Tally& more);
  uint64_t positions() const;
};

// One of `count` ranges of the stored blocks, from 0.
struct Part {
  int index = 0, count = 1;
};

void check_bytes(const Table& table);

// The masks follow from the cells and rules, and the symmetries are a group that keeps them.
// The checks of values rely on this one.
void check_header(const Table& table);

// Every stored value. Successors are checked first, so the position that is named is itself wrong.
Tally check_values(const Table& table, Part part = {});
Tally check_dot_values(const Table& table, Part part, uint64_t cache_bytes, ProgressBar& bar);
Tally check_mnk_values(const Table& table, ProgressBar& bar);

// Those of a compact table: against a solve of the whole board, or against the full table, which is
// checked first. Without that, a board that is too large is bad input.
void check_solvable(const Table& table);
Tally check_compact_values(const Table& table);
Tally check_compact_values(const Table& table, const Table& full);

// The whole tally of a dot game, with no value checked.
Tally count_dot_values(const Table& table);

// The table's own counts.
void check_counts(const Table& table, const Tally& tally);

// `count` random positions, equally many for each number of dots or marks that is stored.
void check_sample(const Table& table, uint64_t count, uint64_t seed);

}  // namespace crossdot::verify
