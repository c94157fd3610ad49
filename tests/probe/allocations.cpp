#include "allocations.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace crossdot::test {
namespace {

thread_local Allocations* watcher = nullptr;

void* allocate(size_t size, size_t alignment) {
  void* memory = nullptr;
  if ((watcher != nullptr && !watcher->allow(size)) ||
      posix_memalign(&memory, std::max(alignment, alignof(std::max_align_t)),
                     std::max<size_t>(size, 1)) != 0) {
    throw std::bad_alloc();
  }
  return memory;
}

}  // namespace

Allocations::Allocations(size_t failing_call) : failing_call_(failing_call) { watcher = this; }
Allocations::~Allocations() { watcher = nullptr; }

bool Allocations::allow(size_t size) {
  bytes_ += size;
  return calls_++ != failing_call_;
}

}  // namespace crossdot::test

// The forms for arrays, and those that do not throw, call these.
void* operator new(size_t size) { return crossdot::test::allocate(size, 1); }
void* operator new(size_t size, std::align_val_t alignment) {
  return crossdot::test::allocate(size, static_cast<size_t>(alignment));
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
