#include "values/stored.h"

#include <algorithm>

namespace crossdot {

// Replies with this many dots more than the limit among them are solved as one: 8 solves' work.
constexpr int kDotsPastLimit = 3;

std::vector<Value> CompactTable::values(std::span<const uint64_t> positions, Effort effort) const {
  const format::Description& game = table_.description();
  const Mask all = checked_dots(positions);
  std::vector<Value> values(positions.size(), kUnknown);
  const auto is_kept = [&](size_t i) { return game.keeps(positions[i]); };
  fill_in(values, positions, is_kept, [&](const auto& kept) { return table_.values(kept); });
  if (effort == Effort::at_hand) {
    if (std::popcount(all) > std::min(game.solve_up_to + kDotsPastLimit, solver_.most_dots()))
      return values;
    solver_.prepare(all);
  }
  fill_in(values, positions, std::not_fn(is_kept),
          [&](const auto& others) { return solver_.values(others); });
  return values;
}

SourcePtr stored_values(const std::shared_ptr<const reader::Table>& table, size_t solver_bytes) {
  if (table->description().is_compact()) return std::make_shared<CompactTable>(table, solver_bytes);
  return std::make_shared<FullTable>(table);
}

}  // namespace crossdot
