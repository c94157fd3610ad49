// For POSIX systems. windows.cpp has the twin.
#include "system/large_buffer.h"

#ifndef _WIN32
#include <sys/mman.h>

#include <new>

namespace crossdot {

void* map_memory(uint64_t size) {
  if (size > SIZE_MAX) throw std::bad_alloc();
  void* memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  ::madvise(memory, size, MADV_HUGEPAGE);
#endif
  return memory;
}

void unmap_memory(void* memory, size_t size) { ::munmap(memory, size); }

}  // namespace crossdot
#endif
