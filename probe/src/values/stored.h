// The values of a table, full or compact.
#pragma once

#include "reader/table.h"
#include "spot/spot_solver.h"
#include "values/value_source.h"

namespace crossdot {

class FullTable : public ValueSource {
 public:
  explicit FullTable(const std::shared_ptr<const reader::Table>& table)
      : ValueSource({table, &table->game()}), table_(*table) {}

  std::vector<Value> values(std::span<const uint64_t> positions) const override {
    return table_.values(positions);
  }
  Value value(uint64_t position) const override { return table_.value(position); }
  const reader::Table* table() const override { return &table_; }

 private:
  const reader::Table& table_;  // kept alive through its description
};

// What the table does not keep is solved when it is asked for.
class CompactTable : public ValueSource {
 public:
  CompactTable(const std::shared_ptr<const reader::Table>& table, size_t solver_bytes)
      : ValueSource({table, &table->game()}), table_(*table), solver_(game(), solver_bytes) {
    require(std::min(table_.description().solve_up_to, game().cells()) <= solver_.most_dots(),
            CROSSDOT_OUT_OF_MEMORY);
  }

  std::vector<Value> values(std::span<const uint64_t> positions) const override;
  std::vector<Value> successor_values(uint64_t position, std::span<const uint64_t> successors,
                                      Wanted wanted) const override;
  std::vector<Value> reply_values(uint64_t position,
                                  std::span<const uint64_t> replies) const override;
  const reader::Table* table() const override { return &table_; }
  const SpotSolver& solver() const { return solver_; }

 private:
  std::vector<Value> kept_values(std::span<const uint64_t> positions) const;

  const reader::Table& table_;
  mutable SpotSolver solver_;
};

SourcePtr stored_values(const std::shared_ptr<const reader::Table>& table,
                        size_t solver_bytes = SpotSolver::kDefaultBytes);

inline SourcePtr stored_values(const std::string& path) {
  return stored_values(std::make_shared<const reader::Table>(path));
}

}  // namespace crossdot
