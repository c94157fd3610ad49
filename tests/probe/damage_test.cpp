// Every single-byte change and every truncation of a table with many small blocks and several
// pages: each gives errors or right answers, and the check of the bytes catches it.
#include <algorithm>
#include <numeric>

#include "each_family.h"
#include "format/page.h"
#include "reader/locator.h"
#include "support/forged_table.h"
#include "support/games.h"
#include "system/error.h"
#include "tbverify/verify.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Damage);

// What tbverify --bytes-only does.
bool tbverify_refuses(const format::Bytes& bytes) {
  try {
    verify::check_bytes(reader::Table(reader::ByteSource::memory(bytes), "", {1}));
    return false;
  } catch (const Failure& error) {
    if (error.is_bad_input()) throw;
    return true;
  }
}

bool blames_the_file(crossdot_status status) {
  return status == CROSSDOT_DAMAGED || status == CROSSDOT_NOT_A_TABLE;
}

// The keys whose blocks are refused. Any other block must be as it was.
std::vector<uint64_t> refused_blocks(const crossdot_table* table, const TableParts& parts,
                                     const std::vector<uint64_t>& keys) {
  std::vector<uint64_t> refused;
  for (const uint64_t key : keys) {
    const format::Bytes& expected = parts.blocks.at(key);
    uint8_t block[128];
    size_t size = 0;
    const crossdot_status status = crossdot_read_block(table, key, block, sizeof block, &size);
    if (status == CROSSDOT_DAMAGED) {
      refused.push_back(key);
    } else if (status != CROSSDOT_OK || !std::equal(expected.begin(), expected.end(), block)) {
      ADD_FAILURE() << "block " << key << " is wrong";
    }
  }
  return refused;
}

// Flips these bits of each byte in turn. The first change shows which blocks depend on the byte,
// and the others read just one of those.
void expect_changes_caught(format::Bytes bytes, const std::vector<uint8_t>& changes) {
  const TableParts parts(bytes);
  for (size_t offset = 0; offset < bytes.size(); ++offset) {
    SCOPED_TRACE("byte " + std::to_string(offset));
    std::vector<uint64_t> keys;
    keys.reserve(parts.blocks.size());
    for (const auto& block : parts.blocks) keys.push_back(block.first);
    const uint8_t original = bytes[offset];
    for (const uint8_t change : changes) {
      bytes[offset] = original ^ change;
      const Opened table = open_bytes(bytes, kUncached);
      if (blames_the_file(table.status)) continue;
      ASSERT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_DAMAGED) << int{change};
      const std::vector<uint64_t> refused = refused_blocks(table, parts, keys);
      if (change == changes[0])
        keys.assign(refused.end() - (refused.empty() ? 0 : 1), refused.end());
    }
    bytes[offset] = original;
  }
}

TEST_P(Damage, TheTableHasManyBlocksAndPages) {
  const TableParts parts(GetParam()->bytes);
  EXPECT_GE(parts.blocks.size(), 64U);
  EXPECT_GE(parts.description.pages(), 8U);
  EXPECT_FALSE(tbverify_refuses(GetParam()->bytes));
}

TEST_P(Damage, EveryFlippedBitAndInvertedByteIsCaught) {
  expect_changes_caught(GetParam()->bytes, {255, 1, 2, 4, 8, 16, 32, 64, 128});
}

// On a board of six cells, because the time grows with the square of the file's size.
TEST_P(Damage, EveryValueOfEveryByteIsCaught) {
  RuleOptions options;
  if (GetParam() == &known_marks()) options.game = "mnk", options.k = 3;
  Settings settings;
  settings.max_block_cells = 2;
  settings.page_cells = 3;
  const format::Bytes bytes = generate_in_memory(resolve_game("3x2", options), settings);
  ASSERT_GE(TableParts(bytes).description.pages(), 4U);
  std::vector<uint8_t> changes(255);
  std::iota(changes.rbegin(), changes.rend(), 1);
  expect_changes_caught(bytes, changes);
}

TEST_P(Damage, AChangedByteNeverGivesAWrongValue) {
  format::Bytes bytes = GetParam()->bytes;
  // A position from each block.
  Known some;
  std::map<uint64_t, uint64_t> by_key;
  const TableParts parts(bytes);
  const reader::Locator locator(parts.description);
  for (const auto& entry : GetParam()->answers)
    by_key[locator.locate(entry.first).key] = entry.first;
  for (const auto& entry : by_key)
    some.answers[entry.second] = GetParam()->answers.at(entry.second);

  size_t partly_readable = 0;
  for (size_t offset = 0; offset < bytes.size(); ++offset) {
    bytes[offset] ^= 1 << offset % 8;
    ASSERT_TRUE(tbverify_refuses(bytes)) << "byte " << offset;
    for (const crossdot_options& options : {kCached, kPreloaded}) {
      const Opened table = open_bytes(bytes, options);
      if (blames_the_file(table.status)) continue;
      const Score result = score(table, some);
      ASSERT_EQ(result.wrong, 0) << "byte " << offset;
      partly_readable += result.refused > 0 ? 1 : 0;
    }
    bytes[offset] = GetParam()->bytes[offset];
  }
  EXPECT_GT(partly_readable, bytes.size() / 4);
}

TEST_P(Damage, EveryTruncationIsRefused) {
  for (format::Bytes bytes = GetParam()->bytes; !bytes.empty();) {
    bytes.pop_back();
    ASSERT_EQ(open_bytes(bytes).status,
              bytes.size() < 16 ? CROSSDOT_NOT_A_TABLE : CROSSDOT_DAMAGED);
    ASSERT_TRUE(tbverify_refuses(bytes)) << bytes.size() << " bytes";
  }
}

TEST_P(Damage, BytesAfterTheEndAreRefused) {
  format::Bytes padded = GetParam()->bytes, twice = padded;
  padded.push_back(0);
  format::append(twice, GetParam()->bytes);
  EXPECT_EQ(open_bytes(padded).status, CROSSDOT_DAMAGED);
  EXPECT_EQ(open_bytes(twice).status, CROSSDOT_DAMAGED);
}

// Each record is intact in itself, as after a download that was resumed at the wrong place.
TEST_P(Damage, SwappedDirectoryEntriesAreCaught) {
  format::Bytes bytes = GetParam()->bytes;
  const format::Description d = TableParts(bytes).description;
  uint8_t* last =
      &bytes[bytes.size() - format::summary_size(d.cells()) - format::kDirectoryEntrySize];
  std::swap_ranges(last, last + format::kDirectoryEntrySize,
                   last - (d.pages() - 1) * format::kDirectoryEntrySize);
  const Score result = score(open_bytes(bytes), *GetParam());
  EXPECT_EQ(result.wrong, 0);
  EXPECT_GT(result.refused, 0);
  EXPECT_TRUE(tbverify_refuses(bytes));
}

TEST(OverwrittenTable, TheBlocksOfAnotherGameAreNotTakenForItsOwn) {
  TableParts parts(known_dots().bytes);
  format::Bytes bytes = parts.assemble();
  parts.description.game.rules.normal = true;
  parts.flip(0);
  const format::Bytes other = parts.assemble();
  ASSERT_EQ(other.size(), bytes.size());

  const Opened table = open_bytes(bytes);
  std::copy(other.begin(), other.end(), bytes.begin());
  EXPECT_EQ(ask(table, 0).status, CROSSDOT_DAMAGED);
  EXPECT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_DAMAGED);
}

}  // namespace
}  // namespace crossdot::test
