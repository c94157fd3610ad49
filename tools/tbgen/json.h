// tbgen --json: one line for a board.
#pragma once

#include "values/stored.h"

namespace crossdot {

std::string summary_json(const ValueSource& table, bool is_kept);

}  // namespace crossdot
