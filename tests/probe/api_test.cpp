// The C interface: arguments, statuses, struct sizes, cells, blocks and the check of all bytes.
#include <algorithm>
#include <bit>
#include <set>

#include "each_family.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Api);

// A struct as a later header might have it.
template <class Struct>
struct Grown {
  Struct known{};
  uint64_t added = 77;

  Grown() { known.size = sizeof(Grown); }
};

TEST(Statuses, EachHasATextOfItsOwn) {
  std::set<std::string> texts;
  for (int status = CROSSDOT_OK; status <= CROSSDOT_CANCELLED + 1; ++status) {
    EXPECT_TRUE(texts.insert(crossdot_status_text(status)).second) << status;
  }
  EXPECT_STREQ(crossdot_status_text(-1), "unknown status");
  const std::string version = crossdot_version();
  EXPECT_EQ(std::count(version.begin(), version.end(), '.'), 2);
}

TEST_P(Api, NullPointersAreBadArguments) {
  const Opened table = open_bytes(GetParam()->bytes);
  crossdot_table* handle = nullptr;
  auto value = sized<crossdot_value>();
  auto move = sized<crossdot_move>();
  auto info = sized<crossdot_info>();
  const uint64_t position = 0;
  int number = 0;
  size_t count = 0;
  const crossdot_status statuses[] = {
      crossdot_open(nullptr, nullptr, &handle),
      crossdot_open(GetParam()->path.c_str(), nullptr, nullptr),
      crossdot_open_memory(nullptr, 100, nullptr, &handle),
      crossdot_open_reader(nullptr, nullptr, 100, nullptr, &handle),
      crossdot_probe(nullptr, 0, &number),
      crossdot_probe(table, 0, nullptr),
      crossdot_probe_value(nullptr, 0, &value),
      crossdot_probe_value(table, 0, nullptr),
      crossdot_probe_batch(nullptr, &position, 1, &number),
      crossdot_probe_batch(table, nullptr, 1, &number),
      crossdot_probe_batch(table, &position, 1, nullptr),
      crossdot_moves(nullptr, 0, &move, 1, &count),
      crossdot_moves(table, 0, nullptr, 1, &count),
      crossdot_moves(table, 0, &move, 1, nullptr),
      crossdot_best_move(nullptr, 0, &move),
      crossdot_best_move(table, 0, nullptr),
      crossdot_cell_to_bit(nullptr, 0, 0, &number),
      crossdot_cell_to_bit(table, 0, 0, nullptr),
      crossdot_bit_to_cell(nullptr, 0, &number, &number),
      crossdot_bit_to_cell(table, 0, nullptr, &number),
      crossdot_bit_to_cell(table, 0, &number, nullptr),
      crossdot_get_info(nullptr, &info),
      crossdot_get_info(table, nullptr),
      crossdot_read_block(nullptr, 0, &number, sizeof number, &count),
      crossdot_read_block(table, 0, nullptr, sizeof number, &count),
      crossdot_read_block(table, 0, &number, sizeof number, nullptr),
      crossdot_check(nullptr, nullptr, nullptr)};
  for (const crossdot_status& status : statuses) {
    EXPECT_EQ(status, CROSSDOT_BAD_ARGUMENT) << "call " << &status - statuses;
  }
  EXPECT_EQ(crossdot_close(nullptr), CROSSDOT_OK);
}

TEST_P(Api, AStructWithoutItsSizeIsABadArgument) {
  const Opened table = open_bytes(GetParam()->bytes);
  crossdot_value value{};
  crossdot_move move{};
  crossdot_info info{};
  info.size = sizeof info - 1;
  size_t count = 0;
  EXPECT_EQ(open_bytes(GetParam()->bytes, {}).status, CROSSDOT_BAD_ARGUMENT);
  EXPECT_EQ(crossdot_probe_value(table, 1, &value), CROSSDOT_BAD_ARGUMENT);
  EXPECT_EQ(crossdot_moves(table, 1, &move, 1, &count), CROSSDOT_BAD_ARGUMENT);
  EXPECT_EQ(crossdot_best_move(table, 1, &move), CROSSDOT_BAD_ARGUMENT);
  EXPECT_EQ(crossdot_get_info(table, &info), CROSSDOT_BAD_ARGUMENT);
}

TEST_P(Api, TheFieldsOfALaterHeaderBecomeZero) {
  const Opened table = open_bytes(GetParam()->bytes, Grown<crossdot_options>().known);
  Grown<crossdot_value> value;
  ASSERT_EQ(crossdot_probe_value(table, 1, &value.known), CROSSDOT_OK);
  EXPECT_EQ(std::tuple(value.known.size, value.known.outcome, value.added),
            std::tuple(sizeof value, GetParam()->answers.at(1).outcome, 0U));
  Grown<crossdot_info> info;
  ASSERT_EQ(crossdot_get_info(table, &info.known), CROSSDOT_OK);
  EXPECT_EQ(info.added, 0U);

  const uint64_t position = GetParam() == &known_dots() ? 7 : 1;
  std::vector<Grown<crossdot_move>> grown(20);
  std::vector<crossdot_move> plain(20, sized<crossdot_move>());
  size_t count = 0;
  ASSERT_EQ(crossdot_moves(table, position, plain.data(), 20, &count), CROSSDOT_OK);
  ASSERT_EQ(crossdot_moves(table, position, &grown[0].known, 20, &count), CROSSDOT_OK);
  for (size_t i = 0; i < 20; ++i) {
    EXPECT_EQ(grown[i].known.mask, plain[i].mask);
    EXPECT_EQ(grown[i].added, i < count ? 0U : 77U);
  }
}

TEST_P(Api, AFailedOpenClearsTheHandle) {
  const Opened other = open_bytes(GetParam()->bytes);
  crossdot_table* table = other.handle.get();
  EXPECT_EQ(crossdot_open_memory(nullptr, 0, nullptr, &table), CROSSDOT_NOT_A_TABLE);
  EXPECT_EQ(table, nullptr);
}

TEST_P(Api, RefusesPositionsOutsideTheBoard) {
  for (const crossdot_options& options : {kCached, kPreloaded}) {
    const Opened table = open_bytes(GetParam()->bytes, options);
    for (const uint64_t position : {uint64_t{1} << info_of(table).cells, uint64_t{1} << 32 | 1,
                                    uint64_t{1} << 41 | 1, uint64_t{1} << 63, ~uint64_t{0}}) {
      crossdot_outcome outcome = 0;
      auto move = sized<crossdot_move>();
      size_t count = 0;
      EXPECT_EQ(crossdot_probe(table, position, &outcome), CROSSDOT_BAD_POSITION);
      EXPECT_EQ(crossdot_moves(table, position, nullptr, 0, &count), CROSSDOT_BAD_POSITION);
      EXPECT_EQ(crossdot_best_move(table, position, &move), CROSSDOT_BAD_POSITION);
      EXPECT_EQ(outcome, 0);
    }
  }
}

TEST_P(Api, ABatchAnswersInOrderOrLeavesTheOutcomesAlone) {
  std::vector<uint64_t> positions;
  std::vector<crossdot_outcome> expected;
  for (int round = 0; round < 2; ++round) {
    for (const auto& [position, answer] : GetParam()->answers) {
      positions.push_back(position);
      expected.push_back(answer.outcome);
    }
  }
  for (const crossdot_options& options : {kCached, kUncached, kPreloaded}) {
    const Opened table = open_bytes(GetParam()->bytes, options);
    EXPECT_EQ(crossdot_probe_batch(table, nullptr, 0, nullptr), CROSSDOT_OK);
    for (const char* cache : {"cold", "warm"}) {
      std::vector<crossdot_outcome> outcomes(positions.size());
      ASSERT_EQ(crossdot_probe_batch(table, positions.data(), positions.size(), outcomes.data()),
                CROSSDOT_OK);
      EXPECT_EQ(outcomes, expected) << cache;
    }
    const uint64_t last_is_bad[] = {0, 1, ~uint64_t{0}};
    std::vector<crossdot_outcome> outcomes(3, -5);
    EXPECT_EQ(crossdot_probe_batch(table, last_is_bad, 3, outcomes.data()), CROSSDOT_BAD_POSITION);
    EXPECT_EQ(outcomes, std::vector(3, -5));
  }
}

TEST(Cells, AreNumberedInReadingOrder) {
  const Opened table = open_bytes(known_dots().bytes);
  int column = 0, row = 0, bit = 0;
  for (int cell = 0; cell < 12; ++cell) {
    ASSERT_EQ(crossdot_bit_to_cell(table, cell, &column, &row), CROSSDOT_OK);
    ASSERT_EQ(crossdot_cell_to_bit(table, cell % 4, cell / 4, &bit), CROSSDOT_OK);
    EXPECT_EQ(std::tuple(column, row, bit), std::tuple(cell % 4, cell / 4, cell));
  }
  for (const int outside : {-1, 12}) {
    EXPECT_EQ(crossdot_bit_to_cell(table, outside, &column, &row), CROSSDOT_BAD_ARGUMENT);
    EXPECT_EQ(crossdot_cell_to_bit(table, outside, 0, &bit), CROSSDOT_BAD_ARGUMENT);
    EXPECT_EQ(crossdot_cell_to_bit(table, 0, outside, &bit), CROSSDOT_BAD_ARGUMENT);
  }
}

// The position at an index of a block, as docs/format.md has it.
uint64_t position_at(const crossdot_info& info, uint64_t key, unsigned index) {
  uint64_t choice = 0;
  if (info.family == CROSSDOT_FAMILY_MNK) {
    while (std::popcount(choice) != (std::popcount(key) + 1) / 2 || index-- != 0) ++choice;
  }
  uint64_t position = 0;
  for (int cell = 0; cell < info.cells; ++cell) {
    const uint64_t slot = uint64_t{1} << info.slots[cell];
    if (info.family == CROSSDOT_FAMILY_DOTS) {
      if (((key << info.block_cells | index) & slot) != 0) position |= uint64_t{1} << cell;
    } else if ((key & slot) != 0) {
      const bool is_x = (choice >> std::popcount(key & (slot - 1)) & 1) != 0;
      position |= uint64_t{1} << (is_x ? cell : 32 + cell);
    }
  }
  return position;
}

void expect_block(const Known& known, const crossdot_info& info, uint64_t key,
                  const std::vector<uint8_t>& block) {
  const bool dots = info.family == CROSSDOT_FAMILY_DOTS;
  for (unsigned i = 0; i < (dots ? 8 : 1) * block.size(); ++i) {
    const auto found = known.answers.find(position_at(info, key, i));
    const Answer answer = found != known.answers.end() ? found->second : Answer{};
    if (dots) {
      EXPECT_EQ((block[i / 8] >> i % 8 & 1) != 0, answer.outcome == CROSSDOT_LOSS);
    } else {
      EXPECT_EQ(block[i], 4 * answer.distance + answer.outcome);
    }
  }
}

TEST_P(Api, BlocksAreLaidOutAsTheFormatSays) {
  for (const crossdot_options& options : {kCached, kPreloaded}) {
    const Opened table = open_bytes(GetParam()->bytes, options);
    const crossdot_info info = info_of(table);
    const uint64_t keys = uint64_t{1} << (info.cells - info.block_cells);
    uint64_t blocks = 0, bytes = 0;
    size_t size = 0;
    for (uint64_t key = 0; key < keys; ++key) {
      ASSERT_EQ(crossdot_read_block(table, key, nullptr, 0, &size), CROSSDOT_TOO_SMALL);
      std::vector<uint8_t> block(size);
      const crossdot_status status = crossdot_read_block(table, key, block.data(), size, &size);
      if (status == CROSSDOT_NOT_STORED) continue;
      ASSERT_EQ(status, CROSSDOT_OK);
      expect_block(*GetParam(), info, key, block);
      ++blocks;
      bytes += size;
    }
    EXPECT_LT(blocks, keys);
    EXPECT_EQ(std::tuple(blocks, bytes), std::tuple(info.blocks, info.decoded_bytes));
    EXPECT_EQ(crossdot_read_block(table, keys, nullptr, 0, &size), CROSSDOT_BAD_ARGUMENT);
  }
}

TEST_P(Api, TheCheckReportsProgressAndCanBeCancelled) {
  const Opened table = open_bytes(GetParam()->bytes);
  std::vector<double> shares;
  const auto note = [](void* context, uint64_t done, uint64_t total) {
    static_cast<std::vector<double>*>(context)->push_back(static_cast<double>(done) /
                                                          static_cast<double>(total));
    return 0;
  };
  ASSERT_EQ(crossdot_check(table, note, &shares), CROSSDOT_OK);
  ASSERT_GT(shares.size(), 3U);
  EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
  EXPECT_EQ(shares.back(), 1);

  const auto stop = [](void*, uint64_t, uint64_t) { return 1; };
  EXPECT_EQ(crossdot_check(table, stop, nullptr), CROSSDOT_CANCELLED);
  EXPECT_TRUE(score(table, *GetParam()).perfect());
}

}  // namespace
}  // namespace crossdot::test
