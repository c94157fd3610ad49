// How much the library reads, seen through the read callback, and what its cache saves.
#include <algorithm>
#include <random>

#include "each_family.h"
#include "support/games.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Reads);

class CountingReader {
 public:
  explicit CountingReader(const std::vector<uint8_t>& table) : table_(table) {}

  Opened open(const crossdot_options& options) {
    crossdot_table* table = nullptr;
    const crossdot_status status =
        crossdot_open_reader(read, this, table_.size(), &options, &table);
    return {status, {table, crossdot_close}};
  }

  size_t calls = 0, bytes = 0;
  size_t failing_call = SIZE_MAX;

 private:
  static int read(void* context, uint64_t offset, void* buffer, size_t count) {
    auto& self = *static_cast<CountingReader*>(context);
    EXPECT_LE(offset + count, self.table_.size());
    if (self.calls++ == self.failing_call) return -1;
    self.bytes += count;
    std::copy_n(&self.table_[offset], count, static_cast<uint8_t*>(buffer));
    return 0;
  }

  const std::vector<uint8_t>& table_;
};

std::vector<uint8_t> generate_5x4(int block_cells) {
  Settings settings;
  settings.max_block_cells = block_cells;
  return generate_in_memory(resolve_game("5x4", {}), settings);
}

TEST(Opening, ReadsNoMoreOfATableWithMoreBlocks) {
  const std::vector<uint8_t> few = generate_5x4(16), many = generate_5x4(4);
  CountingReader of_few(few), of_many(many);
  EXPECT_GT(info_of(of_many.open(kCached)).blocks, 1000 * info_of(of_few.open(kCached)).blocks);
  EXPECT_EQ(of_many.calls, of_few.calls);
  EXPECT_EQ(of_many.bytes, of_few.bytes);
  EXPECT_LE(of_many.calls, 4U);
  EXPECT_LE(of_many.bytes, 4096U);
}

TEST(RandomProbes, ReadAboutOneBlockEach) {
  const std::vector<uint8_t> bytes = generate_5x4(12);
  CountingReader reader(bytes);
  const Opened table = reader.open(kUncached);
  const size_t block = (size_t{1} << info_of(table).block_cells) / 8;
  std::mt19937 random(1);
  for (int probe = 0; probe < 1000; ++probe) {
    reader.calls = reader.bytes = 0;
    ASSERT_EQ(ask(table, random() % (1 << 20)).status, CROSSDOT_OK);
    ASSERT_EQ(reader.calls, 3U);
    ASSERT_LE(reader.bytes, block + 100);
  }
}

TEST_P(Reads, ACachedBlockIsNotReadAgain) {
  CountingReader reader(GetParam()->bytes);
  const Opened table = reader.open(kCached);
  reader.calls = 0;
  EXPECT_TRUE(score(table, *GetParam()).perfect());
  EXPECT_EQ(reader.calls, 3 * info_of(table).blocks);
}

TEST_P(Reads, APreloadedTableIsNotReadAgain) {
  CountingReader reader(GetParam()->bytes);
  const Opened table = reader.open(kPreloaded);
  reader.calls = 0;
  EXPECT_TRUE(score(table, *GetParam()).perfect());
  EXPECT_EQ(reader.calls, 0U);
}

TEST_P(Reads, ABatchJoinsItsReadsWithoutACache) {
  std::vector<uint64_t> positions;
  for (const auto& entry : GetParam()->answers) positions.push_back(entry.first);
  std::shuffle(positions.begin(), positions.end(), std::mt19937(2));
  CountingReader reader(GetParam()->bytes);
  const Opened table = reader.open(kUncached);
  reader.calls = 0;
  std::vector<crossdot_outcome> outcomes(positions.size());
  ASSERT_EQ(crossdot_probe_batch(table, positions.data(), positions.size(), outcomes.data()),
            CROSSDOT_OK);
  EXPECT_LT(reader.calls, info_of(table).blocks);
}

TEST_P(Reads, ACacheOfAnySizeGivesTheSameAnswers) {
  for (const size_t bytes :
       {size_t{1}, size_t{95}, size_t{96}, size_t{600}, size_t{5000}, SIZE_MAX}) {
    const Opened table = open_bytes(GetParam()->bytes, {sizeof(crossdot_options), bytes, 0, 0, 0});
    EXPECT_TRUE(score(table, *GetParam()).perfect()) << bytes;
  }
}

// On a full 4x4 board a block has 12,870 values, which is more than a slot of the cache holds.
TEST(LargeBlocks, AreCachedInPieces) {
  RuleOptions options;
  options.game = "mnk";
  options.k = 4;
  const std::vector<uint8_t> bytes = generate_in_memory(resolve_game("4x4", options));
  CountingReader reader(bytes);
  const Opened preloaded = open_bytes(bytes, kPreloaded), cached = reader.open(kCached);
  reader.calls = 0;
  for (uint64_t x = 0xFF; x <= 0xFFFF; x = next_combination(x)) {
    const uint64_t position = x | (x ^ 0xFFFF) << 32;
    ASSERT_EQ(ask(cached, position), ask(preloaded, position));
  }
  EXPECT_EQ(reader.calls, 2U * 3);
}

TEST_P(Reads, AFailedReadIsAnErrorAndTheNextTryWorks) {
  CountingReader whole(GetParam()->bytes);
  ASSERT_EQ(whole.open(kPreloaded).status, CROSSDOT_OK);
  for (size_t call = 0; call < whole.calls; ++call) {
    CountingReader reader(GetParam()->bytes);
    reader.failing_call = call;
    EXPECT_EQ(reader.open(kPreloaded).status, CROSSDOT_IO_ERROR);
  }
  for (size_t call = 0; call < 3; ++call) {
    CountingReader reader(GetParam()->bytes);
    const Opened table = reader.open(kCached);
    reader.failing_call = reader.calls + call;
    EXPECT_EQ(ask(table, 1).status, CROSSDOT_IO_ERROR);
    EXPECT_EQ(ask(table, 1), GetParam()->answers.at(1));
  }
}

TEST_P(Reads, MemoryIsBorrowedAndNotCopied) {
  std::vector<uint8_t> bytes = GetParam()->bytes;
  const Opened table = open_bytes(bytes);
  std::fill(bytes.begin(), bytes.end(), 0);
  EXPECT_EQ(ask(table, 0).status, CROSSDOT_DAMAGED);
}

}  // namespace
}  // namespace crossdot::test
