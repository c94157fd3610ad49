// For POSIX systems. windows.cpp has the twin.
#include "system/per_process.h"

#ifndef _WIN32
#include <pthread.h>

namespace crossdot {
namespace {

unsigned forks = 0;  // written only in a child, while that has one thread
[[maybe_unused]] const int kCounting = ::pthread_atfork(nullptr, nullptr, [] { ++forks; });

}  // namespace

unsigned fork_count() { return forks; }

}  // namespace crossdot
#endif
