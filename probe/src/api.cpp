// The calls of probe.h: each checks its arguments, and turns every failure into a status.
#include "api.h"

namespace {

using namespace crossdot::api;
using crossdot::require;
using crossdot::format::Description;
using crossdot::reader::Source;

template <class MakeSource>
crossdot_status open_table(const crossdot_options* options, crossdot_table** table,
                           MakeSource make_source) {
  return guarded([&] {
    need(table);
    *table = nullptr;
    const crossdot_options chosen = chosen_options(options);
    const crossdot::reader::Options reading{chosen.cache_bytes, chosen.preload != 0};
    *table = new crossdot_table(crossdot::Oracle(
        std::make_shared<const crossdot::reader::Table>(make_source(), "", reading),
        chosen.solver_bytes));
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
    require(!description.is_compact() && table->table().info().file_bytes != 0, CROSSDOT_NOT_FULL);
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
