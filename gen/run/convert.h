// Makes a compact table from a finished full one.
#pragma once

#include "reader/table.h"
#include "run/generate.h"

namespace crossdot {

// Checks every byte of the full table first. The new one appears under `path` only when it is
// complete. Throws RunError.
void convert(const reader::Table& full, Settings settings, const std::filesystem::path& path,
             Observer& observer, Team& team);

}  // namespace crossdot
