// The C interface: checks arguments, and turns every failure into a status.
#include <crossdot/probe.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <new>

#include "play/oracle.h"

struct crossdot_table : crossdot::Oracle {
  using Oracle::Oracle;
};

namespace {

using crossdot::require;
using crossdot::format::Description;
using crossdot::reader::Source;

template <class Body>
crossdot_status guarded(Body body) noexcept {
  try {
    body();
    return CROSSDOT_OK;
  } catch (const crossdot::Failure& failure) {
    return failure.status;
  } catch (const crossdot::InputError& error) {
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
constexpr size_t kFirstSize = sizeof(Struct);
template <>
constexpr size_t kFirstSize<crossdot_options> = offsetof(crossdot_options, solver_bytes);
template <>
constexpr size_t kFirstSize<crossdot_value> = offsetof(crossdot_value, grundy);
template <>
constexpr size_t kFirstSize<crossdot_move> = offsetof(crossdot_move, grundy);
template <>
constexpr size_t kFirstSize<crossdot_info> = offsetof(crossdot_info, solve_up_to);

// A caller built against a later header has a larger struct, of which the known part is used.
template <class Struct>
void need_struct(const Struct* pointer) {
  need(pointer);
  require(pointer->size == kFirstSize<Struct> || pointer->size >= sizeof(Struct),
          CROSSDOT_BAD_ARGUMENT);
}

// Fills a caller's struct of `size` bytes, and no more. Fields from a later header become zero.
template <class Struct>
void deliver(Struct from, void* to, size_t size) {
  from.size = size;
  std::memset(to, 0, size);
  std::memcpy(to, &from, std::min(size, sizeof from));
}

template <class MakeSource>
crossdot_status open_table(const crossdot_options* options, crossdot_table** table,
                           MakeSource make_source) {
  return guarded([&] {
    need(table);
    *table = nullptr;
    crossdot_options chosen{};
    if (options != nullptr) {
      need_struct(options);
      std::memcpy(&chosen, options, std::min(options->size, sizeof chosen));
    }
    crossdot::reader::Options reading{.preload = chosen.preload != 0};
    if (chosen.cache_bytes != 0) reading.cache_bytes = chosen.cache_bytes;
    *table = new crossdot_table(
        std::make_shared<const crossdot::reader::Table>(make_source(), "", reading),
        chosen.solver_bytes != 0 ? chosen.solver_bytes : crossdot::SpotSolver::kDefaultBytes);
  });
}

}  // namespace

crossdot_status crossdot_open(const char* path, const crossdot_options* options,
                              crossdot_table** table) {
  return open_table(options, table, [&] {
    need(path);
    return Source::file(path);
  });
}

crossdot_status crossdot_open_memory(const void* bytes, size_t count,
                                     const crossdot_options* options, crossdot_table** table) {
  return open_table(options, table, [&] {
    if (count != 0) need(bytes);
    return Source::memory({static_cast<const uint8_t*>(bytes), count});
  });
}

crossdot_status crossdot_open_reader(crossdot_read_fn read, void* context, uint64_t file_bytes,
                                     const crossdot_options* options, crossdot_table** table) {
  return open_table(options, table, [&] {
    need(read);
    return Source::callback(read, context, file_bytes);
  });
}

crossdot_status crossdot_close(crossdot_table* table) {
  delete table;
  return CROSSDOT_OK;
}

crossdot_status crossdot_probe(const crossdot_table* table, uint64_t position,
                               crossdot_outcome* outcome) {
  return guarded([&] {
    need(table, outcome);
    *outcome = table->value(position).outcome;
  });
}

crossdot_status crossdot_probe_value(const crossdot_table* table, uint64_t position,
                                     crossdot_value* value) {
  return guarded([&] {
    need(table);
    need_struct(value);
    const auto found = table->value(position);
    deliver(crossdot_value{0, found.outcome, found.distance, found.grundy}, value, value->size);
  });
}

crossdot_status crossdot_probe_batch(const crossdot_table* table, const uint64_t* positions,
                                     size_t count, crossdot_outcome* outcomes) {
  return guarded([&] {
    need(table);
    if (count != 0) need(positions, outcomes);
    const auto values = table->values({positions, count});
    for (size_t i = 0; i < count; ++i) outcomes[i] = values[i].outcome;
  });
}

crossdot_status crossdot_moves(const crossdot_table* table, uint64_t position, crossdot_move* moves,
                               size_t capacity, size_t* count) {
  return guarded([&] {
    need(table, count);
    if (capacity != 0) need_struct(moves);
    const auto ranked = table->moves(position);
    *count = ranked.size();
    require(ranked.size() <= capacity, CROSSDOT_TOO_SMALL);
    for (size_t i = 0; i < ranked.size(); ++i) {
      deliver(ranked[i], reinterpret_cast<char*>(moves) + i * moves->size, moves->size);
    }
  });
}

crossdot_status crossdot_best_move(const crossdot_table* table, uint64_t position,
                                   crossdot_move* move) {
  return guarded([&] {
    need(table);
    need_struct(move);
    const auto best = table->best_move(position);
    require(best.has_value(), CROSSDOT_NO_MOVE);
    deliver(*best, move, move->size);
  });
}

crossdot_status crossdot_cell_to_bit(const crossdot_table* table, int column, int row, int* bit) {
  return guarded([&] {
    need(table, bit);
    const auto& places = table->description().places;
    const auto found = std::find_if(places.begin(), places.end(), [&](const auto& place) {
      return place.column == column && place.row == row;
    });
    require(found != places.end(), CROSSDOT_BAD_ARGUMENT);
    *bit = static_cast<int>(found - places.begin());
  });
}

crossdot_status crossdot_bit_to_cell(const crossdot_table* table, int bit, int* column, int* row) {
  return guarded([&] {
    need(table, column, row);
    const Description& description = table->description();
    require(bit >= 0 && bit < description.cells(), CROSSDOT_BAD_ARGUMENT);
    *column = description.places[bit].column;
    *row = description.places[bit].row;
  });
}

crossdot_status crossdot_get_info(const crossdot_table* table, crossdot_info* info) {
  return guarded([&] {
    need(table);
    need_struct(info);
    deliver(table->table().info(), info, info->size);
  });
}

crossdot_status crossdot_read_block(const crossdot_table* table, uint64_t key, void* buffer,
                                    size_t capacity, size_t* count) {
  return guarded([&] {
    need(table, count);
    if (capacity != 0) need(buffer);
    const Description& description = table->description();
    require(!description.is_compact(), CROSSDOT_NOT_FULL);
    require(key <= crossdot::low_bits(description.key_bits()), CROSSDOT_BAD_ARGUMENT);
    *count = description.block_bytes(key);
    require(*count <= capacity, CROSSDOT_TOO_SMALL);
    require(table->table().is_stored(key), CROSSDOT_NOT_STORED);
    table->table().read_block(key, {static_cast<uint8_t*>(buffer), *count});
  });
}

crossdot_status crossdot_check(const crossdot_table* table, crossdot_progress_fn progress,
                               void* context) {
  return guarded([&] {
    need(table);
    const uint64_t total = table->table().info().file_bytes;
    table->table().check([&](uint64_t done) {
      require(progress == nullptr || progress(context, done, total) == 0, CROSSDOT_CANCELLED);
    });
  });
}

const char* crossdot_version() { return CROSSDOT_VERSION; }
