// What a run that was stopped leaves behind.
#pragma once

#include <zstd.h>

#include "write/partial_file.h"

namespace crossdot::test {

// A table's bytes as its partial file had them.
inline std::string as_partial(const std::string& table, unsigned zstd = ZSTD_versionNumber()) {
  const format::Bytes stamped = with_zstd_stamp({table.begin(), table.end()}, zstd);
  return {stamped.begin(), stamped.end()};
}

}  // namespace crossdot::test
