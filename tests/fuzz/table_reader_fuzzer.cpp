// libFuzzer target for the table reader. Each input is read as it is, and again with its checksums
// recomputed, so that mutations reach the code behind them. Whatever a table holds, nothing may
// crash, and the uncached, cached and preloaded handles may not give different answers.
#include <crossdot/probe.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <random>

#include "support/forged_table.h"

namespace {

using crossdot::low_bits;
using crossdot::format::ByteView;
using Handle = std::unique_ptr<crossdot_table, decltype(&crossdot_close)>;

// A few bytes can truly decode to megabytes, and the best move takes a probe for each pair of
// moves. Both are bounded, but would slow the search down.
constexpr uint64_t kMaxPreloadBytes = 1 << 20;
constexpr int kMaxMasksForBestMove = 80;
// One solve of 16 dots. A compact table with a higher limit is refused for want of memory.
constexpr size_t kSolverBytes = 8 << 10;
constexpr size_t kVersionByte = 16;

void expect(bool holds) {
  if (!holds) std::abort();
}

Handle open_table(ByteView bytes, size_t cache_bytes, bool preload) {
  const crossdot_options options{sizeof options, cache_bytes, preload ? 1 : 0, kSolverBytes, 0};
  crossdot_table* table = nullptr;
  const crossdot_status status = crossdot_open_memory(bytes.data(), bytes.size(), &options, &table);
  expect((status == CROSSDOT_OK) == (table != nullptr));
  expect(status != CROSSDOT_OUT_OF_MEMORY || bytes[kVersionByte] == 2);
  return {table, crossdot_close};
}

// The empty board, a full one and some between.
std::vector<uint64_t> pick_positions(const crossdot_info& info) {
  std::minstd_rand random(info.cells);
  std::vector<uint64_t> positions{0};
  uint64_t position = 0, used = 0;
  for (int marks = 0; marks < info.cells; ++marks) {
    int cell = static_cast<int>(random() % info.cells);
    while ((used >> cell & 1) != 0) cell = (cell + 1) % info.cells;
    used |= uint64_t{1} << cell;
    const bool is_o = info.family == CROSSDOT_FAMILY_MNK && marks % 2 == 1;
    positions.push_back(position |= uint64_t{1} << (is_o ? 32 + cell : cell));
  }
  return positions;
}

void read_facts(const crossdot_table* table, const crossdot_info& info) {
  for (const char* text : {info.game, info.board, info.generator}) expect(std::strlen(text) < 256);
  for (int cell = 0; cell < info.cells; ++cell) {
    int column = 0, row = 0, bit = 0;
    expect(crossdot_bit_to_cell(table, cell, &column, &row) == CROSSDOT_OK);
    expect(crossdot_cell_to_bit(table, column, row, &bit) == CROSSDOT_OK && bit == cell);
    expect(info.slots[cell] < info.cells);
  }
}

void compare_answers(const crossdot_table* plain, const crossdot_table* other,
                     const crossdot_info& info, const std::vector<uint64_t>& positions) {
  std::vector<crossdot_outcome> batch(positions.size());
  const bool has_batch =
      crossdot_probe_batch(other, positions.data(), positions.size(), batch.data()) == CROSSDOT_OK;
  for (size_t i = 0; i < positions.size(); ++i) {
    crossdot_value first{sizeof first, 0, 0, 0}, second = first;
    const crossdot_status status = crossdot_probe_value(plain, positions[i], &first);
    expect(status == crossdot_probe_value(other, positions[i], &second));
    expect(first.outcome == second.outcome && first.distance == second.distance);
    expect(status != CROSSDOT_OK ||
           (first.outcome >= CROSSDOT_LOSS && first.outcome <= CROSSDOT_WIN));
    expect(!has_batch || batch[i] == first.outcome);
  }

  const uint64_t position = positions[positions.size() / 2];
  crossdot_move move{};
  move.size = sizeof move;
  std::vector<crossdot_move> moves(std::max(info.mask_count, info.cells), move);
  size_t count = 0;
  expect(crossdot_moves(other, position, moves.data(), moves.size(), &count) != CROSSDOT_TOO_SMALL);
  if (info.mask_count <= kMaxMasksForBestMove) crossdot_best_move(other, position, &move);

  for (const uint64_t key : {uint64_t{0}, uint64_t{1}, low_bits(info.cells - info.block_cells)}) {
    if (crossdot_read_block(plain, key, nullptr, 0, &count) != CROSSDOT_TOO_SMALL) continue;
    std::vector<uint8_t> first(count), second(count);
    const crossdot_status status = crossdot_read_block(plain, key, first.data(), count, &count);
    expect(status == crossdot_read_block(other, key, second.data(), count, &count));
    expect(status != CROSSDOT_OK || first == second);
  }
}

void read_table(ByteView bytes) {
  const Handle uncached = open_table(bytes, 1, false);
  if (!uncached) return;
  crossdot_info info{};
  info.size = sizeof info;
  expect(crossdot_get_info(uncached.get(), &info) == CROSSDOT_OK);
  read_facts(uncached.get(), info);
  crossdot_check(uncached.get(), nullptr, nullptr);

  const std::vector<uint64_t> positions = pick_positions(info);
  compare_answers(uncached.get(), open_table(bytes, 40 << 10, false).get(), info, positions);
  if (info.decoded_bytes > kMaxPreloadBytes) return;
  if (const Handle preloaded = open_table(bytes, 0, true)) {
    compare_answers(uncached.get(), preloaded.get(), info, positions);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crossdot::format::Bytes sealed(data, data + size);
  crossdot::test::reseal(sealed);
  read_table(sealed);
  if (!std::equal(sealed.begin(), sealed.end(), data)) read_table({data, size});
  return 0;
}
