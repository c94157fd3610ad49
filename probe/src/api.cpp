// The C interface: checks arguments, and turns every failure into a status.
#include <crossdot/probe.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <numeric>
#include <stdexcept>

#include "reader/moves.h"
#include "reader/table.h"

struct crossdot_table : crossdot::reader::Table {
  using Table::Table;
};

namespace {

using crossdot::format::Description;
using crossdot::format::require;
using crossdot::reader::Source;

constexpr size_t kDefaultCacheBytes = size_t{16} << 20;

template <class Body>
crossdot_status guarded(Body body) noexcept {
  try {
    body();
    return CROSSDOT_OK;
  } catch (const crossdot::format::Failure& failure) {
    return failure.status();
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

// A caller built against a later header has a larger struct, and the library uses the part that it
// knows. When a struct grows, the smallest size accepted here has to stay that of its first
// release.
template <class Struct>
void need_struct(const Struct* pointer) {
  require(pointer != nullptr && pointer->size >= sizeof(Struct), CROSSDOT_BAD_ARGUMENT);
}

// Fills a caller's struct of `size` bytes. Fields from a later header become zero.
template <class Struct>
void deliver(Struct from, void* to, size_t size) {
  from.size = size;
  std::memcpy(to, &from, sizeof from);
  std::memset(static_cast<char*>(to) + sizeof from, 0, size - sizeof from);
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
      chosen = *options;
    }
    const size_t cache_bytes = chosen.cache_bytes != 0 ? chosen.cache_bytes : kDefaultCacheBytes;
    *table = new crossdot_table(make_source(), cache_bytes, chosen.preload != 0);
  });
}

uint64_t sum(const std::vector<uint64_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), uint64_t{0});
}

crossdot_info info_of(const crossdot::reader::TableFile& file) {
  const Description& d = file.description();
  const crossdot::format::Summary& summary = file.summary();
  const crossdot::format::Counts& counts = summary.counts;
  return {.size = sizeof(crossdot_info),
          .game = d.game.c_str(),
          .board = d.board.c_str(),
          .generator = d.generator.c_str(),
          .format_version = crossdot::format::kVersion,
          .family = d.family,
          .lattice = d.lattice,
          .cells = d.cells(),
          .directions = d.directions,
          .min_run = d.min_run,
          .max_run = d.max_run,
          .gaps = d.gaps,
          .normal_play = d.normal_play,
          .k = d.k,
          .mask_count = static_cast<int>(d.masks.size()),
          .masks = d.masks.data(),
          .positions = sum(counts.wins) + sum(counts.losses) + sum(counts.draws),
          .wins = sum(counts.wins),
          .losses = sum(counts.losses),
          .draws = sum(counts.draws),
          .wins_by_dots = counts.wins.data(),
          .losses_by_dots = counts.losses.data(),
          .draws_by_dots = counts.draws.data(),
          .file_bytes = summary.file_bytes,
          .decoded_bytes = summary.decoded_bytes,
          .blocks = summary.blocks,
          .block_cells = d.block_cells,
          .symmetry_count = d.symmetry_count(),
          .symmetries = d.symmetries.data(),
          .slots = d.slots.data()};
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
    *outcome = table->probe(position).outcome;
  });
}

crossdot_status crossdot_probe_value(const crossdot_table* table, uint64_t position,
                                     crossdot_value* value) {
  return guarded([&] {
    need(table);
    need_struct(value);
    const auto found = table->probe(position);
    deliver(crossdot_value{0, found.outcome, found.distance}, value, value->size);
  });
}

crossdot_status crossdot_probe_batch(const crossdot_table* table, const uint64_t* positions,
                                     size_t count, crossdot_outcome* outcomes) {
  return guarded([&] {
    need(table);
    if (count != 0) need(positions, outcomes);
    const auto values = table->probe({positions, count});
    for (size_t i = 0; i < count; ++i) outcomes[i] = values[i].outcome;
  });
}

crossdot_status crossdot_moves(const crossdot_table* table, uint64_t position, crossdot_move* moves,
                               size_t capacity, size_t* count) {
  return guarded([&] {
    need(table, count);
    if (capacity != 0) need_struct(moves);
    const auto ranked = crossdot::reader::ranked_moves(*table, position);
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
    deliver(crossdot::reader::best_move(*table, position), move, move->size);
  });
}

crossdot_status crossdot_cell_to_bit(const crossdot_table* table, int column, int row, int* bit) {
  return guarded([&] {
    need(table, bit);
    const auto& places = table->file().description().places;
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
    const Description& description = table->file().description();
    require(bit >= 0 && bit < description.cells(), CROSSDOT_BAD_ARGUMENT);
    *column = description.places[bit].column;
    *row = description.places[bit].row;
  });
}

crossdot_status crossdot_get_info(const crossdot_table* table, crossdot_info* info) {
  return guarded([&] {
    need(table);
    need_struct(info);
    deliver(info_of(table->file()), info, info->size);
  });
}

crossdot_status crossdot_read_block(const crossdot_table* table, uint64_t key, void* buffer,
                                    size_t capacity, size_t* count) {
  return guarded([&] {
    need(table, count);
    if (capacity != 0) need(buffer);
    const Description& description = table->file().description();
    require(key <= crossdot::format::low_bits(description.key_bits()), CROSSDOT_BAD_ARGUMENT);
    *count = description.block_bytes(key);
    require(*count <= capacity, CROSSDOT_TOO_SMALL);
    require(table->is_stored(key), CROSSDOT_NOT_STORED);
    table->read_block(key, {static_cast<uint8_t*>(buffer), *count});
  });
}

crossdot_status crossdot_check(const crossdot_table* table, crossdot_progress_fn progress,
                               void* context) {
  return guarded([&] {
    need(table);
    const uint64_t total = table->file().summary().file_bytes;
    table->file().check([&](uint64_t done) {
      require(progress == nullptr || progress(context, done, total) == 0, CROSSDOT_CANCELLED);
    });
  });
}

const char* crossdot_status_text(crossdot_status status) {
  constexpr const char* kTexts[] = {
      "no error",
      "an argument is null, out of range or has no size set",
      "no such file",
      "the table could not be read",
      "not a Crossdot table",
      "the table is too new for this version of Crossdot",
      "the table is damaged or cut short",
      "out of memory",
      "the position does not fit the board",
      "legal play cannot reach the position",
      "the game is over, so there is no move",
      "the buffer is too small",
      "the block is not stored, because a symmetric one is",
      "cancelled",
  };
  static_assert(std::size(kTexts) == CROSSDOT_CANCELLED + 1);
  return status >= 0 && status <= CROSSDOT_CANCELLED ? kTexts[status] : "unknown status";
}

const char* crossdot_version() { return CROSSDOT_VERSION; }
