// The name that a table is to have: where it leads, and whether it may be written.
#pragma once

#include <filesystem>

#include "format/description.h"
#include "reader/byte_source.h"

namespace crossdot {

// Where the name's symbolic links lead, whether or not a file is there yet. A link that the system
// would not follow, as in a loop, is an error.
std::filesystem::path target_of(const std::filesystem::path& table);

// The table's name while it is written. It lies beside the target.
std::filesystem::path partial_path(const std::filesystem::path& table);

std::filesystem::path folder_of(const std::filesystem::path& file);

// Whether a file with this name would take memory, as on tmpfs.
bool lies_in_memory(const std::filesystem::path& file);

// The description at the start of a table, whole or not. Nothing for any other bytes.
std::optional<format::Description> read_head(const reader::ByteSource& in);

// Each of these throws: unless the name could be that of a file in a folder; unless that
// folder is writable too; and unless the name is free, or is that of a writable table of this game
// which leaves out the same positions.
void check_name(const std::filesystem::path& table);
void check_writable(const std::filesystem::path& table);
void check_replaceable(const std::filesystem::path& table, const Game& game, int solve_up_to);

}  // namespace crossdot
