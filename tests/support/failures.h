// Matchers for a call that throws: for bad input, or for a fault of a file or the machine.
#pragma once

#include <gmock/gmock.h>

#include "system/error.h"

namespace crossdot {

inline auto throws_failure(bool is_bad_input, const testing::Matcher<std::string>& text) {
  return testing::Throws<Failure>(testing::AllOf(
      testing::Property(&Failure::is_bad_input, is_bad_input),
      testing::ResultOf([](const Failure& each) { return std::string(each.what()); }, text)));
}

inline auto Refuses(const testing::Matcher<std::string>& text = testing::_) {
  return throws_failure(true, text);
}

inline auto Fails(const testing::Matcher<std::string>& text = testing::_) {
  return throws_failure(false, text);
}

}  // namespace crossdot
