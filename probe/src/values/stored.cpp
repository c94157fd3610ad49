#include "values/stored.h"

namespace crossdot {

SourcePtr stored_values(const std::shared_ptr<const reader::Table>& table, size_t solver_bytes) {
  if (table->description().is_compact()) return std::make_shared<CompactTable>(table, solver_bytes);
  return std::make_shared<FullTable>(table);
}

}  // namespace crossdot
