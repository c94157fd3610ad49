// What tbgen and tbprobe both say of a whole table.
#pragma once

#include "play/oracle.h"

namespace crossdot {

// The value of the position that a game starts from.
Value start_value(const Oracle& oracle);

// How many positions a compact table stores, with their symmetric images.
uint64_t stored_positions(const format::Description& description);

// Fields with its outcome, the counts and the size. Wins are left out if `brief` and they follow
// from the losses.
std::string summary_fields(const Oracle& oracle, bool brief);

}  // namespace crossdot
