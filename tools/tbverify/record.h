// tbverify --json: what was checked, of which bytes, by which version.
#pragma once

#include "tbverify/verify.h"

namespace crossdot::verify {

// What a run is to check.
struct Scope {
  bool bytes = true, header = true, values = true, counts = true;
  std::optional<uint64_t> samples{};
  uint64_t seed = 0;
  Part part{};
  std::optional<std::string> full_table{};
};

// One line, for a table that has passed. It reads the whole file, for its checksum.
std::string record_json(const Table& table, const Scope& scope);

}  // namespace crossdot::verify
