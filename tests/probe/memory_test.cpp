// The library's memory is bounded, and running out of it is a status.
#include <functional>
#include <random>

#include "allocations.h"
#include "each_family.h"
#include "support/games.h"
#include "system/large_buffer.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Memory);

// Fails each allocation of `call` in turn, and returns how many it makes.
size_t fail_each_allocation(const std::function<crossdot_status()>& call) {
  for (size_t failing = 0;; ++failing) {
    crossdot_status status = CROSSDOT_OK;
    bool failed = false;
    {
      const Allocations allocations(failing);
      status = call();
      failed = allocations.calls() > failing;
    }
    EXPECT_EQ(status, failed ? CROSSDOT_OUT_OF_MEMORY : CROSSDOT_OK) << "allocation " << failing;
    if (!failed) return failing;
  }
}

TEST_P(Memory, AnyAllocationOfAnOpenMayFail) {
  for (const crossdot_options& options : {kCached, kPreloaded}) {
    EXPECT_GT(fail_each_allocation([&] { return open_file(GetParam()->path, options).status; }),
              5U);
  }
}

TEST_P(Memory, AnyAllocationOfACallMayFailAndTheHandleStaysUsable) {
  const uint64_t position = GetParam() == &known_dots() ? 0x33 : 1;
  crossdot_outcome outcome = 0;
  std::vector<crossdot_move> moves(20, sized<crossdot_move>());
  size_t count = 0;
  using Call = std::function<crossdot_status(const crossdot_table*)>;
  const Call calls[] = {
      [&](auto* table) { return crossdot_probe(table, position, &outcome); },
      [&](auto* table) { return crossdot_probe_batch(table, &position, 1, &outcome); },
      [&](auto* table) { return crossdot_moves(table, position, moves.data(), 20, &count); },
      [&](auto* table) { return crossdot_best_move(table, position, moves.data()); },
      [&](auto* table) { return crossdot_read_block(table, 0, &outcome, sizeof outcome, &count); },
      [&](auto* table) { return crossdot_check(table, nullptr, nullptr); }};
  for (const Call& call : calls) {
    const Opened table = open_bytes(GetParam()->bytes);
    EXPECT_GT(fail_each_allocation([&] { return call(table); }), 0U);
    EXPECT_TRUE(score(table, *GetParam()).perfect());
  }
}

TEST(PreloadBuffer, MoreThanTheMachineHasIsOutOfMemory) {
  EXPECT_THROW(LargeBuffer(uint64_t{1} << 62), std::bad_alloc);
}

TEST(Cache, TakesMemoryOnlyAsItFills) {
  const format::Bytes bytes = generate_in_memory(resolve_game("5x5", {}));
  for (const size_t bound : {size_t{4} << 30, SIZE_MAX}) {
    const Allocations allocations;
    const Opened table = open_bytes(bytes, {sizeof(crossdot_options), bound, 0, 0, 0});
    ASSERT_EQ(ask(table, 1).status, CROSSDOT_OK);
    EXPECT_LE(allocations.bytes(), 256U << 10);
  }
}

TEST(Cache, StaysWithinItsBoundHoweverMuchIsProbed) {
  // The rest of a handle: the description, the tables of the symmetries and one thread's buffers.
  constexpr size_t kOverhead = 160 << 10;
  const format::Bytes bytes = generate_in_memory(resolve_game("5x5", {}));
  for (const size_t bound : {size_t{0}, size_t{100} << 10}) {
    const Allocations allocations;
    const Opened table = open_bytes(bytes, {sizeof(crossdot_options), bound, 0, 0, 0});
    std::mt19937 random(3);
    for (int probe = 0; probe < 3000; ++probe) {
      ASSERT_EQ(ask(table, random() % (1 << 25)).status, CROSSDOT_OK);
    }
    ASSERT_GT(info_of(table).decoded_bytes, bound + kOverhead);
    EXPECT_LE(allocations.bytes(), (bound != 0 ? bound : 16 << 20) + kOverhead);
  }
}

}  // namespace
}  // namespace crossdot::test
