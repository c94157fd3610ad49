// tbverify's checks, on right tables of many kinds and on wrong ones with valid checksums.
#include <gmock/gmock.h>

#include <numeric>
#include <random>
#include <set>

#include "game/notation.h"
#include "support/failures.h"
#include "support/forged_table.h"
#include "support/games.h"
#include "system/error.h"
#include "tbverify/position_set.h"
#include "tbverify/verify.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Game in_a_row(const std::string& board, int k) {
  RuleOptions options;
  options.game = "mnk";
  options.k = k;
  return resolve_game(board, options);
}

format::Bytes table_of(const Game& game, int block_cells = 16) {
  Settings settings;
  settings.max_block_cells = block_cells;
  settings.threads = 1;
  return generate_in_memory(game, settings);
}

// The message, or nothing if the table passes. With no samples, it checks everything.
std::string fault_in(const format::Bytes& bytes, uint64_t samples = 0) {
  const reader::Table table(reader::ByteSource::memory(bytes), "the table in memory", {});
  try {
    verify::check_bytes(table);
    verify::check_header(table);
    if (samples != 0) {
      verify::check_sample(table, samples, 1);
    } else {
      verify::check_counts(table, verify::check_values(table));
    }
  } catch (const Failure& error) {
    if (error.is_bad_input()) throw;
    return error.what();
  }
  return "";
}

void expect_right(const Game& game, int block_cells) {
  SCOPED_TRACE(describe_game(game) + " in blocks of " + std::to_string(block_cells));
  const format::Bytes bytes = table_of(game, block_cells);
  EXPECT_EQ(fault_in(bytes), "");
  EXPECT_EQ(fault_in(bytes, 500), "");
}

TEST(PositionSets, AgreeWithABitAtATime) {
  std::mt19937_64 random(1);
  const auto has = [](const verify::PositionSet& set, Mask i) {
    return contains(set[i / 64], bit(static_cast<int>(i % 64)));
  };
  for (int trial = 0; trial < 110; ++trial) {
    const int cells = trial % 11;
    verify::PositionSet set = verify::all_positions(cells), before = verify::no_positions(cells);
    for (uint64_t& word : set) word &= random();
    Permutation symmetry(cells);
    std::iota(symmetry.begin(), symmetry.end(), 0);
    std::shuffle(symmetry.begin(), symmetry.end(), random);
    const Mask move = random() & low_bits(cells);

    verify::PositionSet preimage = set;
    verify::take_preimage(preimage, symmetry);
    verify::add_predecessors(before, set, move);
    std::vector<verify::PositionSet> sparse(trial % 15, set);
    for (verify::PositionSet& one : sparse) {
      for (uint64_t& word : one) word &= random() << random() % 64 & random() >> random() % 64;
    }
    verify::PositionSet any = before;
    verify::add_all(any, std::vector<verify::Words>(sparse.begin(), sparse.end()));
    std::vector<uint64_t> counts(cells + 1);
    for (Mask i = 0; i < bit(cells); ++i) {
      ASSERT_EQ(has(preimage, i), has(set, permute(symmetry, i)));
      ASSERT_EQ(has(before, i), contains(i, move) && has(set, i ^ move));
      ASSERT_EQ(has(any, i), has(before, i) || std::ranges::any_of(sparse, [&](const auto& one) {
                               return has(one, i);
                             }));
      counts[std::popcount(i)] += has(set, i) ? 1 : 0;
    }
    EXPECT_EQ(verify::count_by_dots(set, cells), counts);
  }
}

TEST(Verify, PassesEveryDotGameWithBlocksOfAnySize) {
  for (const Preset& preset : presets()) {
    if (preset.family != Family::dots) continue;
    for (const bool normal : {false, true}) {
      const Game game =
          game_of(preset.triangular ? "tri5" : "4x4", std::string(preset.name), normal);
      for (const int block_cells : {4, 9, 16}) expect_right(game, block_cells);
    }
  }
  for (const char* board : {"1x1", "2x1", "3x3"}) expect_right(game_of(board, "crossing-dot"), 1);
}

TEST(Verify, FindsTheSameWhateverItsCacheHolds) {
  for (const ValueKind value : {ValueKind::outcome, ValueKind::grundy}) {
    Game game = game_of("5x4");
    game.rules.value = value;
    TableParts parts(table_of(game, 6));
    const auto positions = [&](uint64_t cache_bytes) {
      const format::Bytes bytes = parts.assemble();
      const reader::Table table(reader::ByteSource::memory(bytes), "t", {});
      ProgressBar bar("Checking");
      return verify::check_dot_values(table, {}, cache_bytes, bar).positions();
    };
    for (const uint64_t cache_bytes : {0, 100'000}) EXPECT_EQ(positions(cache_bytes), bit(20));
    parts.byte_of(0xabcde) ^= 1;
    EXPECT_THAT([&] { positions(100'000); }, Fails());
  }
}

TEST(Verify, PassesRandomShapesAndRules) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Game game = random_game(random, 15);
    expect_right(game, static_cast<int>(2 + random() % 10));
  }
}

TEST(Verify, PassesKInARow) {
  for (const auto& [board, k] : {std::pair{"1x1", 1}, {"5x1", 2}, {"3x3", 3}, {"4x3", 3}}) {
    expect_right(in_a_row(board, k), 0);
  }
}

// Flips each stored bit, even those that no probe reads because a symmetric one stands in.
TEST(Verify, NamesAnyOneWrongBit) {
  for (const Game& game : {game_of("3x3", "crossing-dot"), game_of("4x2", "cram")}) {
    TableParts parts(table_of(game, 5));
    const format::Description& d = parts.description;
    int unread = 0;
    for (auto& [key, block] : parts.blocks) {
      for (Mask index = 0; index < bit(d.block_cells); ++index) {
        Mask position = 0;
        for (int cell = 0; cell < d.cells(); ++cell) {
          if (contains(key << d.block_cells | index, bit(d.slots[cell]))) position |= bit(cell);
        }
        block[index / 8] ^= 1 << index % 8;
        const std::string fault = fault_in(parts.assemble());
        block[index / 8] ^= 1 << index % 8;
        ASSERT_THAT(fault, HasSubstr("wrong value: position " + hex_name(position) + " is"));
        unread += fault.find("a symmetric position") != std::string::npos ? 1 : 0;
      }
    }
    EXPECT_GT(unread, 0);
  }
}

TEST(Verify, NamesAWrongValueInALargeBlock) {
  TableParts parts(table_of(game_of("5x4", "tactix"), 12));
  parts.flip(0xFFFFF);
  EXPECT_THAT(fault_in(parts.assemble()), HasSubstr("position 0xfffff is stored as"));
  EXPECT_THAT(fault_in(parts.assemble(), 21), HasSubstr("position 0xfffff is stored as"));
}

TEST(Verify, FindsAnyOneWrongByteOfKInARow) {
  TableParts parts(table_of(in_a_row("3x2", 2)));
  for (auto& entry : parts.blocks) {
    for (uint8_t& value : entry.second) {
      for (const int change : {1, 4}) {
        value ^= change;
        const format::Bytes bytes = parts.assemble();
        value ^= change;
        ASSERT_THAT(fault_in(bytes), HasSubstr("wrong value: position"));
      }
    }
  }
}

TEST(Verify, SaysWhatIsWrongInKInARow) {
  const format::Bytes right = table_of(game_of("3x3", "tic-tac-toe"));
  const auto with = [&](uint64_t position, int value) {
    TableParts parts(right);
    parts.byte_of(position) = value;
    return parts.assemble();
  };
  for (const uint64_t samples : {0, 100}) {
    EXPECT_THAT(
        fault_in(with(0, 4 * 8 + CROSSDOT_DRAW), samples),
        HasSubstr(".../.../... is stored as draw in 8, but its successors make it draw in 9"));
    EXPECT_THAT(fault_in(with(0x10, 0), samples),
                HasSubstr(".../.X./... is stored as unreachable"));
  }
  EXPECT_THAT(fault_in(with(mnk_position(0007, 0070), CROSSDOT_LOSS)),
              HasSubstr("is stored as loss in 0, but the end rule makes it unreachable"));
}

TEST(Verify, FindsAWrongEndRule) {
  for (const bool normal : {false, true}) {
    TableParts parts(table_of(game_of("4x3", "cram", normal)));
    parts.description.game.rules.normal = !normal;
    for (const uint64_t samples : {0, 13}) {
      EXPECT_THAT(fault_in(parts.assemble(), samples),
                  AllOf(HasSubstr("position 0x0 is"), HasSubstr("the end rule makes it")));
    }
  }
}

TEST(Verify, FindsEachWrongCount) {
  for (const char* name : {"crossing-dot", "tic-tac-toe"}) {
    TableParts parts(table_of(game_of("3x3", name), 4));
    for (auto* counts : {&parts.counts.wins, &parts.counts.losses, &parts.counts.draws}) {
      for (size_t dots = 0; dots < counts->size(); ++dots) {
        ++(*counts)[dots];
        EXPECT_THAT(fault_in(parts.assemble()),
                    AllOf(HasSubstr("wrong count"), HasSubstr("with " + std::to_string(dots))));
        --(*counts)[dots];
      }
    }
  }
}

TEST(Verify, FindsBlocksAndBitsThatShouldNotBeThere) {
  TableParts parts(table_of(game_of("3x3", "crossing-dot"), 1));
  parts.blocks[0][0] ^= 0x80;
  EXPECT_THAT(fault_in(parts.assemble()), HasSubstr("stand for no position"));
  parts.blocks[0][0] ^= 0x80;
  Mask spare = 0;
  while (parts.blocks.contains(spare)) ++spare;
  parts.blocks[spare] = {0};
  EXPECT_THAT(fault_in(parts.assemble()), HasSubstr("blocks that a lookup can reach"));
}

TEST(Verify, FindsAWrongHeader) {
  struct Case {
    const char* game;
    void (*change)(format::Description&);
    const char* fault;
  };
  const Case cases[] = {
      {"tactix", [](auto& d) { d.game.masks.pop_back(); }, "give 27 moves, but it lists 26"},
      {"tactix", [](auto& d) { d.game.masks.push_back(0x1FF); }, "do not allow the move 0x1ff"},
      {"tactix", [](auto& d) { d.game.rules.max_run = 2; }, "do not allow the move 0x7"},
      {"tactix", [](auto& d) { d.game.rules.min_run = 2; }, "do not allow the move 0x1"},
      {"tactix", [](auto& d) { d.game.rules.gaps = true; }, "give 33 moves"},
      {"juvavum", [](auto& d) { d.game.rules.gaps = false; }, "do not allow the move 0x5"},
      {"tactix", [](auto& d) { d.game.rules.directions = 15; }, "give 37 moves"},
      {"tactix", [](auto& d) { d.game.board.cells.back().column = 7; }, "do not allow the move"},
      {"tactix", [](auto& d) { d.game.symmetries.resize(7); }, "not a group"},
      {"tactix", [](auto& d) { d.game.symmetries[1] = d.game.symmetries[0]; }, "twice"},
      {"tactix",
       [](auto& d) {
         d.game.symmetries.resize(2), std::swap(d.game.symmetries[1][0], d.game.symmetries[1][1]);
       },
       "symmetry 1 maps the mask"},
      {"tactix", [](auto& d) { std::swap(d.slots[0], d.slots[1]); }, "block cells"},
      {"tic-tac-toe", [](auto& d) { d.game.masks.pop_back(); }, "give 8 winning lines"},
      {"tic-tac-toe", [](auto& d) { d.game.rules.k = 2; }, "do not allow the winning line"},
      {"tic-tac-toe", [](auto& d) { d.game.rules.normal = false; }, "normal play"},
      {"tic-tac-toe", [](auto& d) { d.game.board.cells.back().column = 1 << 30; }, "rectangular"}};
  for (const Case& test : cases) {
    TableParts parts(table_of(game_of("3x3", test.game), 4));
    test.change(parts.description);
    EXPECT_THAT(fault_in(parts.assemble()),
                AllOf(HasSubstr("wrong header"), HasSubstr(test.fault)));
  }
}

TEST(Sample, HasTheSizeAskedForAndEveryDensityEqually) {
  for (const int family : {CROSSDOT_FAMILY_DOTS, CROSSDOT_FAMILY_MNK}) {
    crossdot_info info{};
    info.family = family;
    info.cells = 24;
    std::vector<int> by_dots(25);
    std::set<uint64_t> with_12;
    for (uint64_t part = 0; part < 4; ++part) {
      for (const uint64_t position : verify::draw_sample(info, 10'000, 7, part)) {
        ++by_dots.at(std::popcount(position));
        if (std::popcount(position) == 12) with_12.insert(position);
      }
    }
    EXPECT_THAT(by_dots, testing::Each(400));
    EXPECT_GT(with_12.size(), 395U);
    EXPECT_EQ(verify::draw_sample(info, 50, 7, 0), verify::draw_sample(info, 50, 7, 0));
    EXPECT_NE(verify::draw_sample(info, 50, 7, 0), verify::draw_sample(info, 50, 8, 0));
    EXPECT_EQ(std::popcount(verify::draw_sample(info, 1, 7, 0).at(0)), 12);
  }
}

}  // namespace
}  // namespace crossdot::test
