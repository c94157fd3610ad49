// What this machine has to give, and what this process took.
#pragma once

#include <cstdint>
#include <filesystem>

namespace crossdot {

constexpr int kMaxThreads = 1024;

// The least of what the system has available, what this process's control groups have left, and
// what it has left of its limit on address space. `root` is where /proc and /sys are, which tests
// change.
uint64_t available_memory(const std::filesystem::path& root = "/");

// The cores that this process may run on, or fewer under a quota of its control groups, or where
// several `processes` share the machine. It may be a fraction.
double available_cores(int processes = 1, const std::filesystem::path& root = "/");

// The most address space that the stack of a new thread takes, with or without OpenMP.
size_t stack_bytes();

// How many threads OMP_THREAD_LIMIT and the limit on address space allow, if they use this much
// memory between them and this much each. From 1 to kMaxThreads.
int allowed_threads(double shared_bytes = 0, double thread_bytes = 0);

// The memory that fits in that limit beside so many threads.
double addressable_bytes(int threads);

// On the file system that would hold this file. The largest number if that reports no sizes.
uint64_t free_disk(const std::filesystem::path& file);

uint64_t peak_memory();

}  // namespace crossdot
