// What tbgen and tbprobe both say of a whole table.
#pragma once

#include "play/oracle.h"

namespace crossdot {

// The value of the position that a game starts from.
Value start_value(const Oracle& oracle);

// Fields with its outcome, the counts and the size. Wins are left out if `brief` and they follow
// from the losses.
std::string summary_fields(const Oracle& oracle, bool brief);

}  // namespace crossdot
