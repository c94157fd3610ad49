// Runs the tests of a suite once for each committed table.
#pragma once

#include <gtest/gtest.h>

#include "known.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a type.
#define CROSSDOT_FOR_EACH_FAMILY(Suite)                                                  \
  using Suite = testing::TestWithParam<const Known*>;                                    \
  INSTANTIATE_TEST_SUITE_P(Probe, Suite, testing::Values(&known_dots(), &known_marks()), \
                           testing::PrintToStringParamName())
// NOLINTEND(bugprone-macro-parentheses)
