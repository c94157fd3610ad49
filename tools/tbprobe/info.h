// --info: a table's facts, from its header and summary.
#pragma once

#include <string>

#include "common/table.h"

namespace crossdot {

std::string info_text(const Table& table);
std::string info_json(const Table& table);

}  // namespace crossdot
