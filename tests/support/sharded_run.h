// A run of tbgen that is small, yet has many shards.
#pragma once

#include <chrono>
#include <stdexcept>
#include <thread>

#include "support/process.h"

namespace crossdot::test {

inline const std::string kShardedJob = " 6x5 --memory 20M -o t.cdtb";

// The table that an unbroken run writes.
inline const std::string& unbroken_table() {
  static const std::string bytes = [] {
    const Sandbox box;
    const Result result = box.run("tbgen" + kShardedJob);
    if (result.exit_code != 0) throw std::runtime_error("the unbroken run failed: " + result.err);
    return read_file(box.path("t.cdtb"));
  }();
  return bytes;
}

// Waits until the partial file has this many bytes, or the run has finished. False after a minute.
inline bool wait_for_bytes(const Sandbox& box, uintmax_t bytes) {
  for (int tries = 0; tries < 300000; ++tries) {
    std::error_code absent;
    const uintmax_t size = std::filesystem::file_size(box.path("t.cdtb.partial"), absent);
    if (absent ? std::filesystem::exists(box.path("t.cdtb")) : size >= bytes) return true;
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  return false;
}

// Waits until a run that drops shards has finished this many, or has ended. It gives up after a
// minute.
inline void wait_for_remains(const Sandbox& box, const std::string& table, int shards) {
  for (int tries = 0, most = 0; tries < 60000 && most < shards; ++tries) {
    std::error_code absent;
    int count = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(box.path(table + ".partial.shards"), absent))
      count += file.path().has_extension() ? 1 : 0;
    if (count < most || std::filesystem::exists(box.path(table))) return;
    most = count;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace crossdot::test
