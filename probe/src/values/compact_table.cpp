#include <algorithm>

#include "values/stored.h"

namespace crossdot {

// Replies with this many dots more than the limit among them are solved as one: 8 solves' work.
constexpr int kDotsPastLimit = 3;

std::vector<Value> CompactTable::kept_values(std::span<const uint64_t> positions) const {
  checked_dots(positions);
  std::vector<Value> values(positions.size(), kUnknown);
  fill_in(
      values, positions, [&](size_t i) { return table_.description().keeps(positions[i]); },
      [&](const auto& kept) { return table_.values(kept); });
  return values;
}

std::vector<Value> CompactTable::values(std::span<const uint64_t> positions) const {
  std::vector<Value> values = kept_values(positions);
  fill_in(
      values, positions, [&](size_t i) { return values[i] == kUnknown; },
      [&](const auto& others) { return solver_.values(others); });
  return values;
}

// What is stored spares solves. All successors of a lost position are won, and no move comes before
// the first that wins, unless it finishes the game.
std::vector<Value> CompactTable::successor_values(uint64_t position,
                                                  std::span<const uint64_t> successors,
                                                  Wanted wanted) const {
  const Value lost{CROSSDOT_LOSS};
  if (kept_values({&position, 1})[0] == lost)
    return std::vector(successors.size(), Value{CROSSDOT_WIN});
  std::vector<Value> values = kept_values(successors);
  const size_t first_win = std::find(values.begin(), values.end(), lost) - values.begin();
  const auto is_needed = [&](size_t i) {
    return values[i] == kUnknown && (wanted == Wanted::all_moves || i < first_win ||
                                     std::popcount(live_dots(game().masks, successors[i])) <= 1);
  };
  fill_in(values, successors, is_needed,
          [&](const auto& others) { return solver_.values(others); });
  return values;
}

std::vector<Value> CompactTable::reply_values(uint64_t /*position*/,
                                              std::span<const uint64_t> replies) const {
  const Mask all = checked_dots(replies);
  const int most = table_.description().solve_up_to + kDotsPastLimit;
  if (std::popcount(all) > std::min(most, solver_.most_dots())) return kept_values(replies);
  solver_.prepare(all);
  return values(replies);
}

}  // namespace crossdot
