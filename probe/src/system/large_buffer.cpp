// For POSIX systems. windows.cpp has the twin.
#include "system/large_buffer.h"

#ifndef _WIN32
#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace crossdot {

LargeBuffer::LargeBuffer(uint64_t size) : size_(std::max<uint64_t>(size, 1)) {
  if (size > SIZE_MAX) throw std::bad_alloc();
  void* memory = ::mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  ::madvise(memory, size_, MADV_HUGEPAGE);
#endif
  data_ = static_cast<uint8_t*>(memory);
}

LargeBuffer::~LargeBuffer() { ::munmap(data_, size_); }

}  // namespace crossdot
#endif
