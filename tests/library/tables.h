// What the tests of this folder share. They use the public headers alone, and run on Windows too.
#pragma once

#include <gtest/gtest.h>

#include <crossdot/play.hpp>
#include <fstream>
#include <iterator>

namespace crossdot::test {

inline std::string shipped_path(const std::string& name) {
  return CROSSDOT_SOURCE_DIR "/data/" + name + ".cdtb";
}

inline Table shipped(const std::string& name) { return Table(shipped_path(name)); }

inline std::string shipped_bytes(const std::string& name) {
  std::ifstream file(shipped_path(name), std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// A call that succeeds gives CROSSDOT_OK.
template <class Call>
Refusal refusal_of(Call call) {
  try {
    call();
    return {CROSSDOT_OK, {}};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

inline testing::AssertionResult says(const Refusal& refusal, crossdot_status status,
                                     const std::string& words) {
  if (refusal.status() == status && std::string(refusal.what()).find(words) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << refusal.status() << ": " << refusal.what();
}

}  // namespace crossdot::test
