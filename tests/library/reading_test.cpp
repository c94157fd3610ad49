// Reading on any system: paths, large files, and the joined reads of batches.
#include <algorithm>
#include <filesystem>
#include <random>

#include "tables.h"

namespace crossdot::test {
namespace {

// A file with a name that no code page has, in a folder of its own.
class Files : public testing::Test {
 protected:
  Files() { std::filesystem::create_directory(folder); }
  ~Files() override { std::filesystem::remove_all(folder); }

  static std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
  }

  static crossdot_status status_of(const std::filesystem::path& path) {
    crossdot_table* table = nullptr;
    const crossdot_status status = crossdot_open(utf8(path).c_str(), nullptr, &table);
    crossdot_close(table);
    return status;
  }

  const std::filesystem::path folder =
      std::filesystem::absolute("files-" + std::to_string(std::random_device()()));
  const std::filesystem::path file = folder / u8"Échecs 点 🎲.cdtb";
};

TEST_F(Files, APathIsUtf8) {
  EXPECT_EQ(status_of(file), CROSSDOT_NOT_FOUND);
  EXPECT_EQ(status_of(file / "inside"), CROSSDOT_NOT_FOUND);
  EXPECT_EQ(status_of(folder), CROSSDOT_NOT_A_TABLE);
  std::ofstream(file, std::ios::binary) << shipped_bytes("4x4");
  EXPECT_EQ(Table(utf8(file)).probe(0x17de), CROSSDOT_WIN);
}

TEST_F(Files, OneThatShrinksIsDamaged) {
  std::ofstream(file, std::ios::binary) << shipped_bytes("4x4");
  const Table table(utf8(file));
  std::ofstream(file, std::ios::binary) << "short";
  crossdot_outcome outcome = 0;
  EXPECT_EQ(crossdot_probe(table.get(), 1, &outcome), CROSSDOT_DAMAGED);
}

// Adds 2^32 to a small u64 in the payload of a record, and mends the checksum.
void add_4_gib(char* record, size_t size, size_t field) {
  record[8 + field + 4] = 1;
  uint32_t crc = ~0U;
  for (size_t i = 0; i < size - 4; ++i) {
    crc ^= static_cast<uint8_t>(record[i]);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0x82F63B78 : 0);
  }
  for (size_t i = 0; i < 4; ++i) record[size - 4 + i] = static_cast<char>(~crc >> 8 * i);
}

// The offsets are those of docs/format.md. The gap is a hole that takes no room on most systems.
TEST_F(Files, PagesMayLiePast4GiB) {
  std::string bytes = shipped_bytes("5x5");
  const auto byte = [&](size_t at) { return size_t{static_cast<uint8_t>(bytes[at])}; };
  const size_t head = 32 + byte(28) + 256 * byte(29), summary = 40 + 24 * 26, entry = 52;
  const size_t pages = size_t{1} << (byte(32 + 12) - byte(32 + 13) - byte(32 + 14));
  char* end = bytes.data() + bytes.size() - summary;
  add_4_gib(end, summary, 4);
  for (char* at = end - pages * entry; at < end; at += entry) {
    if (std::count(at + 8, at + 16, 0) != 8) add_4_gib(at, entry, 0);
  }
  (std::ofstream(file, std::ios::binary) << bytes.substr(0, head))
          .seekp(int64_t{1} << 32, std::ios::cur)
      << bytes.substr(head);

  const Table far(utf8(file)), plain = shipped("5x5");
  EXPECT_EQ(far.info().file_bytes, bytes.size() + (uint64_t{1} << 32));
  std::vector<uint64_t> positions;
  for (uint64_t position = 1; position < 1 << 25; position += 99'991) positions.push_back(position);
  EXPECT_EQ(far.probe(0x15), CROSSDOT_LOSS);
  EXPECT_EQ(far.probe_batch(positions), plain.probe_batch(positions));
}

// The table of 5x5 through a callback.
struct Watched {
  explicit Watched(size_t cache_bytes) {
    const crossdot_options options{sizeof options, cache_bytes, 0, 0, 0};
    crossdot_table* opened = nullptr;
    EXPECT_EQ(crossdot_open_reader(read, this, bytes.size(), &options, &opened), CROSSDOT_OK);
    table = Table(opened);
    calls = fetched = 0;
  }

  static int read(void* context, uint64_t offset, void* buffer, size_t count) {
    auto& self = *static_cast<Watched*>(context);
    if (self.calls++ == self.failing_call) return 1;
    self.fetched += self.bytes.copy(static_cast<char*>(buffer), count, offset);
    return 0;
  }

  std::string bytes = shipped_bytes("5x5");
  size_t calls = 0, fetched = 0, failing_call = SIZE_MAX;
  Table table{static_cast<crossdot_table*>(nullptr)};
};

TEST(JoinedReads, GiveWhatSingleProbesDoInFewerCalls) {
  std::mt19937 random(1);
  for (const size_t count : {2, 10, 300}) {
    Watched batch(1), single(0);
    std::vector<uint64_t> positions;
    std::vector<crossdot_outcome> expected;
    while (positions.size() < count)
      expected.push_back(single.table.probe(positions.emplace_back(random() % (1 << 25))));
    EXPECT_EQ(batch.table.probe_batch(positions), expected);
    EXPECT_LT(batch.calls, single.calls);
    EXPECT_LE(batch.fetched, 2 * batch.bytes.size());  // once for entries, once for frames
  }
}

TEST(JoinedReads, ABestTryTakesFewEvenWithNoCache) {
  const Table plain = shipped("5x5");
  const uint64_t lost = plain.best_move(start(plain)).value().position;
  ASSERT_EQ(plain.probe(lost), CROSSDOT_LOSS);

  // The rule of the manual, one probe at a time.
  std::pair<double, uint64_t> best{2, 0};
  for (const crossdot_move& move : plain.moves(lost)) {
    double wins = 0, replies = 0;
    for (const crossdot_move& reply : plain.moves(move.position)) {
      ++replies;
      wins += plain.probe(reply.position) == CROSSDOT_LOSS ? 1 : 0;
    }
    best = std::min(best, {wins / replies, move.mask});
  }
  Watched watched(1);
  EXPECT_EQ(watched.table.best_move(lost).value().mask, best.second);
  EXPECT_LT(watched.calls, plain.info().blocks);
}

TEST(JoinedReads, AFailedOneIsAnErrorAndTheNextTryWorks) {
  const std::vector<uint64_t> positions = {0x15, 0x1ffffff, 0x1555555};
  Watched whole(0);
  const std::vector<crossdot_outcome> expected = whole.table.probe_batch(positions);
  for (size_t call = 0; call < whole.calls; ++call) {
    Watched watched(0);
    watched.failing_call = call;
    crossdot_outcome outcomes[3];
    EXPECT_EQ(crossdot_probe_batch(watched.table.get(), positions.data(), 3, outcomes),
              CROSSDOT_IO_ERROR);
    EXPECT_EQ(watched.table.probe_batch(positions), expected);
  }
}

}  // namespace
}  // namespace crossdot::test
