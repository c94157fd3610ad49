// The check of every value of a dot table.
#pragma once

#include "common/progress_bar.h"
#include "tbverify/verify.h"

namespace crossdot::verify {

Tally check_dot_values(const Table& table, ProgressBar& bar);

// Reports a position whose stored outcome is `stored`, and should be the other one.
[[noreturn]] void fail_dot_value(const Table& table, uint64_t position, crossdot_outcome stored);

}  // namespace crossdot::verify
