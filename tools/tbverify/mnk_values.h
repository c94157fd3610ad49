// The check of every value of a table of k in a row.
#pragma once

#include "common/progress_bar.h"
#include "tbverify/verify.h"

namespace crossdot::verify {

Tally check_mnk_values(const Table& table, ProgressBar& bar);

}  // namespace crossdot::verify
