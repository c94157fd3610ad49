// --info: a table's facts, from its header and summary.
#pragma once

#include <string>

#include "play/oracle.h"

namespace crossdot {

std::string info_text(const Oracle& oracle);

}  // namespace crossdot
