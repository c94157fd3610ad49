// The tables in tests/tables, which every release must read. They are never regenerated: a new
// version of the format adds new ones.
#include <numeric>

#include "each_family.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Version1);

TEST_P(Version1, EveryPositionReadsRight) {
  for (const crossdot_options& options : {kCached, kUncached, kPreloaded}) {
    const Opened table = open_file(GetParam()->path, options);
    ASSERT_EQ(table.status, CROSSDOT_OK);
    for (const auto& [position, expected] : GetParam()->answers) {
      ASSERT_EQ(ask(table, position), expected) << "position " << position;
    }
    EXPECT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_OK);
  }
}

TEST_P(Version1, TheHeaderReadsRight) {
  const Opened table = open_file(GetParam()->path);
  const crossdot_info info = info_of(table);
  EXPECT_EQ(info.format_version, 1);
  EXPECT_EQ(info.file_bytes, GetParam()->bytes.size());
  EXPECT_EQ(std::vector(info.masks, info.masks + info.mask_count), GetParam()->masks);
  EXPECT_EQ(info.positions, GetParam()->answers.size());

  std::map<crossdot_outcome, std::vector<uint64_t>> counts;
  for (const int outcome : {CROSSDOT_WIN, CROSSDOT_LOSS, CROSSDOT_DRAW}) {
    counts[outcome].resize(info.cells + 1);
  }
  for (const auto& [position, answer] : GetParam()->answers) {
    ++counts[answer.outcome][std::popcount(position)];
  }
  const auto expect_counts = [&](crossdot_outcome outcome, uint64_t all, const uint64_t* by_dots) {
    EXPECT_EQ(std::vector(by_dots, by_dots + info.cells + 1), counts[outcome]);
    EXPECT_EQ(all, std::accumulate(counts[outcome].begin(), counts[outcome].end(), uint64_t{0}));
  };
  expect_counts(CROSSDOT_WIN, info.wins, info.wins_by_dots);
  expect_counts(CROSSDOT_LOSS, info.losses, info.losses_by_dots);
  expect_counts(CROSSDOT_DRAW, info.draws, info.draws_by_dots);
}

TEST(Version1Dots, NamesItsGame) {
  const Opened table = open_file(known_dots().path);
  const crossdot_info info = info_of(table);
  EXPECT_STREQ(info.game, "crossing-dot");
  EXPECT_STREQ(info.board, "4x3");
  EXPECT_STREQ(info.generator, "Crossdot 1.0.0");
  EXPECT_EQ(std::tuple(info.family, info.lattice, info.cells, info.directions),
            std::tuple(CROSSDOT_FAMILY_DOTS, CROSSDOT_LATTICE_SQUARE, 12, 15));
  EXPECT_EQ(std::tuple(info.min_run, info.max_run, info.gaps, info.normal_play, info.k),
            std::tuple(1, 0, 0, 0, 0));
  EXPECT_EQ(std::tuple(info.block_cells, info.symmetry_count), std::tuple(4, 4));
  EXPECT_EQ(info.decoded_bytes, 2 * info.blocks);
}

TEST(Version1Marks, NamesItsGameAndRefusesWhatPlayCannotReach) {
  const Known& known = known_marks();
  for (const crossdot_options& options : {kCached, kPreloaded}) {
    const Opened table = open_file(known.path, options);
    const crossdot_info info = info_of(table);
    EXPECT_STREQ(info.game, "tic-tac-toe");
    EXPECT_EQ(std::tuple(info.family, info.cells, info.k), std::tuple(CROSSDOT_FAMILY_MNK, 9, 3));
    EXPECT_EQ(std::tuple(info.wins, info.losses, info.draws), std::tuple(2836U, 1574U, 1068U));
    for (uint64_t x = 0; x < 512; ++x) {
      for (uint64_t o = 0; o < 512; o = ((o | x) + 1) & ~x) {
        ASSERT_EQ(ask(table, x | o << 32).status,
                  known.answers.contains(x | o << 32) ? CROSSDOT_OK : CROSSDOT_UNREACHABLE);
      }
    }
  }
}

}  // namespace
}  // namespace crossdot::test
