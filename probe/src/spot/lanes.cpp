// Compiles the loops for each instruction set, and finds those that this processor has.
#include "spot/lanes.h"

#include <cstring>
#include <utility>

// The vectors of GCC and Clang become SSE2, NEON or WebAssembly SIMD, as the target has them.
#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector)
#define CROSSDOT_VECTORS
#endif
#endif
// On Windows, GCC does not align the stack for wider vectors.
#if defined(CROSSDOT_VECTORS) && defined(__x86_64__) && !defined(_WIN32)
#define CROSSDOT_WIDE_VECTORS
#endif

#define CROSSDOT_PRAGMA(...) _Pragma(#__VA_ARGS__)
#ifdef __clang__
#define CROSSDOT_BEGIN_TARGET(name) \
  CROSSDOT_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define CROSSDOT_END_TARGET CROSSDOT_PRAGMA(clang attribute pop)
#else
#define CROSSDOT_BEGIN_TARGET(name) \
  CROSSDOT_PRAGMA(GCC push_options) CROSSDOT_PRAGMA(GCC target(name))
#define CROSSDOT_END_TARGET CROSSDOT_PRAGMA(GCC pop_options)
#endif

namespace crossdot::spot {
namespace {

// kWordsHolding[dots] is all ones in the words of a vector whose number has those dots.
constexpr auto kWordsHolding = [] {
  std::array<std::array<uint64_t, kMarginWords>, kMarginWords> all{};
  for (Mask dots = 0; dots < kMarginWords; ++dots) {
    for (Mask word = 0; word < kMarginWords; ++word)
      all[dots][word] = contains(word, dots) ? ~uint64_t{0} : 0;
  }
  return all;
}();

namespace baseline {
#include "spot/lanes-inl.h"
}

// NOLINTBEGIN(readability-duplicate-include)
#ifdef CROSSDOT_WIDE_VECTORS
CROSSDOT_BEGIN_TARGET("avx2,bmi,bmi2")
namespace avx2 {
#include "spot/lanes-inl.h"
}
CROSSDOT_END_TARGET
CROSSDOT_BEGIN_TARGET("avx512f,bmi,bmi2")
namespace avx512 {
#include "spot/lanes-inl.h"
}
CROSSDOT_END_TARGET
#endif
// NOLINTEND(readability-duplicate-include)

template <class Loops>
constexpr Kernel kernel(const char* name) {
  return {name, Loops::kLaneCells, Loops::settle, Loops::gather};
}

#ifdef CROSSDOT_VECTORS
using Vector128 [[gnu::vector_size(16)]] = uint64_t;
using Vector256 [[gnu::vector_size(32)]] = uint64_t;
using Vector512 [[gnu::vector_size(64)]] = uint64_t;
#endif

constexpr Kernel kKernels[] = {
#ifdef CROSSDOT_WIDE_VECTORS
    kernel<avx512::Loops<Vector512>>("AVX-512"), kernel<avx2::Loops<Vector256>>("AVX2"),
#endif
#ifdef CROSSDOT_VECTORS
    kernel<baseline::Loops<Vector128>>("128 bits"),
#endif
    kernel<baseline::Loops<uint64_t>>("words")};

}  // namespace

std::span<const Kernel> kernels() {
#ifdef CROSSDOT_WIDE_VECTORS
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
    return std::span(kKernels).subspan(2);
  if (!__builtin_cpu_supports("avx512f")) return std::span(kKernels).subspan(1);
#endif
  return kKernels;
}

}  // namespace crossdot::spot
