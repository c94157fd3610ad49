// The calls of probe.h about a whole table: its cells, facts, blocks and bytes.
#include "api/handle.h"

using namespace crossdot;
using namespace crossdot::api;

namespace {

// A game with no table has no counts and no blocks, and solves whatever it is asked.
crossdot_info info_without_table(const crossdot_table& table) {
  const Game& game = table.source->game();
  crossdot_info info = reader::info_of(game, table.symmetries);
  info.generator = format::generator_name();
  info.format_version = static_cast<int>(format::version_for(game.rules));
  info.solve_up_to = std::popcount(game.start());
  return info;
}

}  // namespace

crossdot_status crossdot_cell_to_bit(const crossdot_table* table, int column, int row, int* bit) {
  return guarded([&] {
    need(bit);
    const int found = source_of(table).game().board.bit_of({column, row});
    require(found >= 0, CROSSDOT_BAD_ARGUMENT);
    *bit = found;
  });
}

crossdot_status crossdot_bit_to_cell(const crossdot_table* table, int bit, int* column, int* row) {
  return guarded([&] {
    need(column, row);
    const Board& board = source_of(table).game().board;
    require(bit >= 0 && bit < board.size(), CROSSDOT_BAD_ARGUMENT);
    *column = board.cells[bit].column;
    *row = board.cells[bit].row;
  });
}

crossdot_status crossdot_get_info(const crossdot_table* table, crossdot_info* info) {
  return guarded([&] {
    need_struct(info);
    const reader::Table* stored = source_of(table).table();
    deliver(stored != nullptr ? stored->info() : info_without_table(*table), info, info->size);
  });
}

crossdot_status crossdot_read_block(const crossdot_table* table, uint64_t key, void* buffer,
                                    size_t capacity, size_t* count) {
  return guarded([&] {
    need(count);
    if (capacity != 0) need(buffer);
    const reader::Table* stored = source_of(table).table();
    require(stored != nullptr && !stored->description().is_compact(), CROSSDOT_NOT_FULL);
    const format::Description& description = stored->description();
    require(key <= low_bits(description.key_bits()), CROSSDOT_BAD_ARGUMENT);
    *count = description.block_bytes(key);
    require(*count <= capacity, CROSSDOT_TOO_SMALL);
    require(stored->is_stored(key), CROSSDOT_NOT_STORED);
    stored->read_block(key, {static_cast<uint8_t*>(buffer), *count});
  });
}

crossdot_status crossdot_check(const crossdot_table* table, crossdot_progress_fn progress,
                               void* context) {
  return guarded([&] {
    const reader::Table* stored = source_of(table).table();
    const uint64_t total = stored != nullptr ? stored->info().file_bytes : 0;
    const auto report = [&](uint64_t done) {
      require(progress == nullptr || progress(context, done, total) == 0, CROSSDOT_CANCELLED);
    };
    if (stored == nullptr) return report(0);
    stored->check(report);
  });
}
