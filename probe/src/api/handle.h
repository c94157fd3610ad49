// What the files of the C interface share: the handle, checks of arguments, and sized structs.
#pragma once

#include <crossdot/probe.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <new>

#include "values/stored.h"

struct crossdot_table {
  crossdot::SourcePtr source;
  crossdot::format::Bytes symmetries = crossdot::reader::joined(source->game().symmetries);
};

namespace crossdot::api {

template <class Body>
crossdot_status guarded(Body body) noexcept {
  try {
    body();
    return CROSSDOT_OK;
  } catch (const Failure& failure) {
    return failure.status;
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

inline const ValueSource& source_of(const crossdot_table* table) {
  need(table);
  return *table->source;
}

// The sizes that a struct had in earlier releases. Its new fields start past those, and not in its
// padding.
template <class Struct>
inline constexpr std::array kEarlierSizes{sizeof(Struct)};
template <>
inline constexpr std::array kEarlierSizes<crossdot_options>{
    offsetof(crossdot_options, solver_bytes),
    offsetof(crossdot_options, solver_bytes) + sizeof(size_t)};
template <>
inline constexpr std::array kEarlierSizes<crossdot_value>{offsetof(crossdot_value, grundy)};
template <>
inline constexpr std::array kEarlierSizes<crossdot_move>{offsetof(crossdot_move, grundy)};
template <>
inline constexpr std::array kEarlierSizes<crossdot_info>{offsetof(crossdot_info, solve_up_to)};

// A caller built against a later header has a larger struct, of which the known part is used.
template <class Struct>
void need_struct(const Struct* pointer) {
  need(pointer);
  const auto& earlier = kEarlierSizes<Struct>;
  require(pointer->size >= sizeof(Struct) ||
              std::count(earlier.begin(), earlier.end(), pointer->size) != 0,
          CROSSDOT_BAD_ARGUMENT);
}

// A caller's struct, with zeros in the fields that its header lacks.
template <class Struct>
Struct received(const Struct* pointer) {
  need_struct(pointer);
  Struct whole{};
  std::memcpy(&whole, pointer, std::min(pointer->size, sizeof whole));
  return whole;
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
  crossdot_options chosen = options != nullptr ? received(options) : crossdot_options{};
  if (chosen.cache_bytes == 0) chosen.cache_bytes = reader::Options{}.cache_bytes;
  if (chosen.solver_bytes == 0) chosen.solver_bytes = SpotSolver::kDefaultBytes;
  return chosen;
}

}  // namespace crossdot::api
