// tbgen --json: one line for a board.
#pragma once

#include "play/oracle.h"

namespace crossdot {

std::string summary_json(const Oracle& table, bool is_kept);

}  // namespace crossdot
