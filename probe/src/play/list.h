// All positions with one outcome, read block by block.
#pragma once

#include <functional>

#include "play/oracle.h"

namespace crossdot {

// Visits each position once, symmetric ones too, in the order of the table's blocks. With `dots`
// (marks, in an m,n,k game) it reads only the blocks that can hold such a position.
void list_positions(const Oracle& oracle, crossdot_outcome outcome, std::optional<int> dots,
                    const std::function<void(uint64_t)>& visit);

// How many there are, from the table's summary.
uint64_t count_positions(const Oracle& oracle, crossdot_outcome outcome, std::optional<int> dots);

}  // namespace crossdot
