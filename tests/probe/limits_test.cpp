// Tables with valid checksums that are too new, or break a limit of docs/format.md.
#include <algorithm>

#include "allocations.h"
#include "each_family.h"
#include "format/page.h"
#include "support/forged_table.h"

namespace crossdot::test {
namespace {

using format::Bytes;
using format::kRecordHead;

CROSSDOT_FOR_EACH_FAMILY(Limits);

constexpr size_t kDescription = format::kPreambleSize + kRecordHead;

template <class Field>
Bytes with(const Known& known, size_t offset, uint64_t value) {
  Bytes bytes = known.bytes;
  format::store<Field>(&bytes.at(offset), value);
  reseal(bytes);
  return bytes;
}

size_t summary_at(const Known& known) {
  return known.bytes.size() - format::summary_size(info_of(open_bytes(known.bytes)).cells);
}

// No size in the file may have been believed: these tables need some 30 kB.
void expect_refused_cheaply(const Bytes& bytes, const std::string& what) {
  const Allocations allocations;
  EXPECT_EQ(open_bytes(bytes, kPreloaded).status, CROSSDOT_DAMAGED) << what;
  EXPECT_LT(allocations.bytes(), 100'000U) << what;
}

TEST_P(Limits, ForgingNothingChangesNothing) {
  Bytes bytes = GetParam()->bytes;
  reseal(bytes);
  EXPECT_EQ(bytes, GetParam()->bytes);
  bytes = TableParts(bytes).assemble();
  EXPECT_TRUE(score(open_bytes(bytes), *GetParam()).perfect());
}

// Without this, the fuzzer would never get past a checksum.
TEST_P(Limits, ResealingMendsEveryChecksum) {
  Bytes bytes = GetParam()->bytes;
  const Bytes magic{0x28, 0xB5, 0x2F, 0xFD};
  const auto frame = std::search(bytes.begin(), bytes.end(), magic.begin(), magic.end());
  frame[9] ^= 1;                  // the first value of a block that is too small to compress
  bytes[kDescription + 19] = 60;  // the longest run, and so the table id
  reseal(bytes);
  const Opened table = open_bytes(bytes, kPreloaded);
  EXPECT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_OK);
  EXPECT_GT(score(table, *GetParam()).wrong, 0);
}

TEST_P(Limits, ALaterVersionSaysSoWhateverFollows) {
  Bytes bytes = with<uint32_t>(*GetParam(), kRecordHead + 8, format::kNewestVersion + 1);
  EXPECT_EQ(open_bytes(bytes).status, CROSSDOT_TOO_NEW);
  bytes.resize(format::kPreambleSize);
  EXPECT_EQ(open_bytes(bytes).status, CROSSDOT_TOO_NEW);
  bytes.back() ^= 1;
  EXPECT_EQ(open_bytes(bytes).status, CROSSDOT_DAMAGED);
  EXPECT_EQ(open_bytes(with<uint32_t>(*GetParam(), kRecordHead + 8, 0)).status, CROSSDOT_DAMAGED);
}

TEST_P(Limits, AnUnknownFeatureFamilyOrValueIsTooNew) {
  for (int feature = 0; feature < 64; ++feature) {
    EXPECT_EQ(open_bytes(with<uint64_t>(*GetParam(), kDescription, uint64_t{1} << feature)).status,
              CROSSDOT_TOO_NEW);
  }
  for (const size_t field : {8, 9, 10}) {
    EXPECT_EQ(open_bytes(with<uint8_t>(*GetParam(), kDescription + field, 2)).status,
              CROSSDOT_TOO_NEW);
  }
}

TEST_P(Limits, OptionalFieldsAfterTheLastTextAreIgnored) {
  TableParts parts(GetParam()->bytes);
  parts.description.generator = "later fields";
  Bytes bytes = parts.assemble();
  const size_t end = format::encode_head(parts.description).size();
  bytes[end - 4 - 13] = 5;  // the text's length
  reseal(bytes);
  const Opened table = open_bytes(bytes);
  EXPECT_STREQ(info_of(table).generator, "later");
  EXPECT_TRUE(score(table, *GetParam()).perfect());
}

TEST_P(Limits, SizesAreCheckedBeforeAnythingIsAllocated) {
  const Known& known = *GetParam();
  const std::pair<size_t, int> bytes_of_description[] = {
      {11, 2}, {12, 0},   {12, 64}, {12, 65}, {12, 255}, {13, 13}, {13, 21}, {13, 255},
      {14, 9}, {14, 255}, {15, 0},  {15, 17}, {16, 2},   {17, 16}, {20, 2}};
  for (const auto& [field, value] : bytes_of_description) {
    expect_refused_cheaply(with<uint8_t>(known, kDescription + field, value),
                           "field " + std::to_string(field) + " = " + std::to_string(value));
  }
  for (const uint32_t huge : {65'535U, 65'536U, 1U << 20, 1U << 31, ~0U}) {
    expect_refused_cheaply(with<uint32_t>(known, kDescription - 4, huge), "description's length");
    expect_refused_cheaply(with<uint32_t>(known, kDescription + 22, huge), "masks");
  }
  const size_t summary = summary_at(known) + kRecordHead;
  for (const uint64_t wrong : {uint64_t{0}, uint64_t{1}, uint64_t{1} << 36, ~uint64_t{0}}) {
    expect_refused_cheaply(with<uint64_t>(known, summary + 12, wrong), "blocks");
    expect_refused_cheaply(with<uint64_t>(known, summary + 20, wrong), "decoded bytes");
  }
}

TEST_P(Limits, AFramesPlaceAndLengthAreCheckedBeforeItIsRead) {
  const Known& known = *GetParam();
  const size_t entry_0 =
      summary_at(known) - TableParts(known.bytes).description.pages() * format::kDirectoryEntrySize;
  const size_t block_0 =
      format::load<uint64_t>(&known.bytes[entry_0 + kRecordHead]) + format::block_entry_offset(0);
  for (const Bytes& bytes :
       {with<uint32_t>(known, block_0, ~0U), with<uint32_t>(known, block_0 + 4, ~0U),
        with<uint32_t>(known, block_0 + 4, 0),
        with<uint64_t>(known, entry_0 + kRecordHead, ~0ULL)}) {
    expect_refused_cheaply(bytes, "preloaded");
    const Allocations allocations;
    EXPECT_EQ(ask(open_bytes(bytes, kUncached), 0).status, CROSSDOT_DAMAGED);
    EXPECT_LT(allocations.bytes(), 100'000U);
  }
}

TEST_P(Limits, CellsPermutationsAndMasksMustBeWellFormed) {
  using Change = void (*)(format::Description&);
  const Change changes[] = {
      [](auto& d) { d.game.board.cells[1] = d.game.board.cells[0]; },
      [](auto& d) { d.game.board.cells.back().row = -1; },
      [](auto& d) { d.slots[0] = d.slots[1]; },
      [](auto& d) { d.slots[0] = 64; },
      [](auto& d) { std::swap(d.game.symmetries[0][0], d.game.symmetries[0][1]); },
      [](auto& d) { d.game.symmetries.back().back() = 200; },
      [](auto& d) { d.game.masks[0] = 0; },
      [](auto& d) { d.game.masks[1] = d.game.masks[0]; },
      [](auto& d) { d.game.masks.back() = uint64_t{1} << d.cells(); }};
  for (const Change& change : changes) {
    TableParts parts(GetParam()->bytes);
    change(parts.description);
    EXPECT_EQ(open_bytes(parts.assemble()).status, CROSSDOT_DAMAGED) << &change - changes;
  }
}

TEST_P(Limits, ABlockThatIsMissingOrOfTheWrongSizeIsDamage) {
  for (const int extra_bytes : {-1, 1, 1 << 20, 0}) {
    TableParts parts(GetParam()->bytes);
    parts.blocks[0].resize(parts.blocks[0].size() + extra_bytes);
    if (extra_bytes == 0) parts.blocks.erase(0);
    const Bytes bytes = parts.assemble();
    EXPECT_EQ(ask(open_bytes(bytes), 0).status, CROSSDOT_DAMAGED) << extra_bytes;
    const Opened preloaded = open_bytes(bytes, kPreloaded);
    EXPECT_EQ(extra_bytes == 0 ? ask(preloaded, 0).status : preloaded.status, CROSSDOT_DAMAGED);
  }
}

TEST(MnkValues, ADistanceWithoutAnOutcomeIsDamage) {
  TableParts parts(known_marks().bytes);
  parts.byte_of(0) = 4;
  EXPECT_EQ(ask(open_bytes(parts.assemble()), 0).status, CROSSDOT_DAMAGED);
}

}  // namespace
}  // namespace crossdot::test
