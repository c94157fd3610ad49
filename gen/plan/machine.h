// What this machine has to give, and what this process took.
#pragma once

#include <cstdint>
#include <filesystem>

namespace crossdot {

// The least of what the system has available, the limits of this process's control groups, and its
// limit on address space. `root` is where /proc and /sys are, which tests change.
uint64_t available_memory(const std::filesystem::path& root = "/");

// On the file system that would hold this file.
uint64_t free_disk(const std::filesystem::path& file);

uint64_t peak_memory();

}  // namespace crossdot
