// Many threads on one freshly opened table. tools/sanitize also runs this under ThreadSanitizer.
#include <algorithm>
#include <atomic>
#include <latch>
#include <random>
#include <thread>

#include "each_family.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Threads);

// Makes every kind of call, on positions of its own choice, and returns how many went wrong.
int count_mistakes(const crossdot_table* table, const Known& known, int seed, size_t count) {
  std::vector<uint64_t> positions;
  positions.reserve(known.answers.size());
  for (const auto& entry : known.answers) positions.push_back(entry.first);
  std::shuffle(positions.begin(), positions.end(), std::mt19937(seed));
  positions.resize(count);

  int mistakes = 0;
  const auto expect = [&](bool holds) { mistakes += holds ? 0 : 1; };
  for (const uint64_t position : positions)
    expect(ask(table, position) == known.answers.at(position));

  std::vector<crossdot_outcome> outcomes(count);
  expect(crossdot_probe_batch(table, positions.data(), count, outcomes.data()) == CROSSDOT_OK);
  for (size_t i = 0; i < count; ++i) expect(outcomes[i] == known.answers.at(positions[i]).outcome);

  for (size_t i = 0; i < count; i += 50) {
    auto move = sized<crossdot_move>();
    const crossdot_status status = crossdot_best_move(table, positions[i], &move);
    expect(status == CROSSDOT_NO_MOVE || move.outcome == outcomes[i]);
  }
  std::vector<uint8_t> block(2);
  size_t size = 0;
  expect(crossdot_read_block(table, 0, block.data(), block.size(), &size) ==
         (info_of(table).solve_up_to == 0 ? CROSSDOT_OK : CROSSDOT_NOT_FULL));
  expect(crossdot_check(table, nullptr, nullptr) == CROSSDOT_OK);
  return mistakes;
}

int mistakes_of_threads(const Known& known, const crossdot_options& options, int count,
                        size_t positions) {
  const Opened table = open_file(known.path, options);
  std::latch ready(count);
  std::atomic<int> mistakes = 0;
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int seed = 0; seed < count; ++seed) {
    threads.emplace_back([&, seed] {
      ready.arrive_and_wait();
      mistakes += count_mistakes(table, known, seed, positions);
    });
  }
  for (std::thread& thread : threads) thread.join();
  return mistakes;
}

TEST_P(Threads, EightShareAFreshTable) {
  for (const crossdot_options& options : {kCached, kUncached, kPreloaded}) {
    EXPECT_EQ(mistakes_of_threads(*GetParam(), options, 8, 2000), 0);
  }
}

TEST_P(Threads, EightKeepEvictingEachOthersBlocks) {
  EXPECT_EQ(mistakes_of_threads(*GetParam(), {sizeof(crossdot_options), 600, 0, 0, 0}, 8, 4000), 0);
}

TEST_P(Threads, AHundredShareATable) {
  EXPECT_EQ(mistakes_of_threads(*GetParam(), kUncached, 100, 100), 0);
}

// The least memory holds one solve of 12 dots, so the threads must wait for each other.
TEST(CompactThreads, EightShareTheSolverHoweverLittleMemoryItHas) {
  for (const size_t bytes : {0, 512, 2000}) {
    EXPECT_EQ(
        mistakes_of_threads(known_compact(), {sizeof(crossdot_options), 0, 0, bytes, 0}, 8, 300),
        0);
  }
}

// One thread stays inside the read callback while another probes, which a global lock would forbid.
TEST_P(Threads, ASlowReadHoldsUpNoOtherThread) {
  struct Source {
    const Known& known;
    std::atomic<bool> stall = false;
    std::latch stalled{1}, released{1};
  } source{*GetParam()};
  const auto read = [](void* context, uint64_t offset, void* buffer, size_t count) {
    Source& from = *static_cast<Source*>(context);
    if (from.stall.exchange(false)) {
      from.stalled.count_down();
      from.released.wait();
    }
    std::copy_n(&from.known.bytes[offset], count, static_cast<uint8_t*>(buffer));
    return 0;
  };
  crossdot_table* table = nullptr;
  ASSERT_EQ(crossdot_open_reader(read, &source, source.known.bytes.size(), nullptr, &table),
            CROSSDOT_OK);
  source.stall = true;
  std::thread slow([&] { EXPECT_EQ(ask(table, 0), source.known.answers.at(0)); });
  source.stalled.wait();
  EXPECT_TRUE(score(table, source.known).perfect());
  source.released.count_down();
  slow.join();
  crossdot_close(table);
}

}  // namespace
}  // namespace crossdot::test
