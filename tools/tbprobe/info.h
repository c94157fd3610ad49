// --info: a table's facts, from its header and summary.
#pragma once

#include <string>

#include "values/stored.h"

namespace crossdot {

std::string info_text(const ValueSource& source);

}  // namespace crossdot
