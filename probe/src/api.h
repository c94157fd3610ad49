// What the files of the C interface share: the handle, checks of arguments, and sized structs.
#pragma once

#include <crossdot/probe.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <new>

#include "play/oracle.h"

struct crossdot_table : crossdot::Oracle {
  explicit crossdot_table(Oracle oracle) : Oracle(std::move(oracle)) {}
};

namespace crossdot::api {

template <class Body>
crossdot_status guarded(Body body) noexcept {
  try {
    body();
    return CROSSDOT_OK;
  } catch (const Failure& failure) {
    return failure.status;
  } catch (const InputError& error) {
    return error.status;
  } catch (const std::bad_alloc&) {
    return CROSSDOT_OUT_OF_MEMORY;
  } catch (const std::length_error&) {
    return CROSSDOT_OUT_OF_MEMORY;
  } catch (...) {  // from a callback, or from the system under a mutex
    return CROSSDOT_IO_ERROR;
  }
}

template <class... Pointers>
void need(Pointers... pointers) {
  require((... && (pointers != nullptr)), CROSSDOT_BAD_ARGUMENT);
}

// The size of each struct in the first release. A struct that grows keeps its old size here, and
// its new fields start past that size, not in its padding.
template <class Struct>
inline constexpr size_t kFirstSize = sizeof(Struct);
template <>
inline constexpr size_t kFirstSize<crossdot_options> = offsetof(crossdot_options, solver_bytes);
template <>
inline constexpr size_t kFirstSize<crossdot_value> = offsetof(crossdot_value, grundy);
template <>
inline constexpr size_t kFirstSize<crossdot_move> = offsetof(crossdot_move, grundy);
template <>
inline constexpr size_t kFirstSize<crossdot_info> = offsetof(crossdot_info, solve_up_to);

// A caller built against a later header has a larger struct, of which the known part is used.
template <class Struct>
void need_struct(const Struct* pointer) {
  need(pointer);
  const bool is_first_release = pointer->size == kFirstSize<Struct>;
  require(is_first_release || pointer->size >= sizeof(Struct), CROSSDOT_BAD_ARGUMENT);
}

// Fills a caller's struct of `size` bytes, and no more. Fields from a later header become zero.
template <class Struct>
void deliver(Struct from, void* to, size_t size) {
  from.size = size;
  std::memset(to, 0, size);
  std::memcpy(to, &from, std::min(size, sizeof from));
}

// The caller's options, which may be null, with the defaults in place of zeros.
inline crossdot_options chosen_options(const crossdot_options* options) {
  crossdot_options chosen{};
  if (options != nullptr) {
    need_struct(options);
    std::memcpy(&chosen, options, std::min(options->size, sizeof chosen));
  }
  if (chosen.cache_bytes == 0) chosen.cache_bytes = reader::Options{}.cache_bytes;
  if (chosen.solver_bytes == 0) chosen.solver_bytes = SpotSolver::kDefaultBytes;
  return chosen;
}

}  // namespace crossdot::api
