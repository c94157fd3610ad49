// The moves of a position, their order, and the best one.
#include <algorithm>
#include <bit>

#include "each_family.h"

namespace crossdot::test {
namespace {

CROSSDOT_FOR_EACH_FAMILY(Moves);

// Sorts in the promised order: by outcome, by the fastest win or slowest loss, then by mask.
struct Move {
  int minus_outcome, signed_distance;
  uint64_t mask, position;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "!= 0" for a pointer
  auto operator<=>(const Move&) const = default;
};

Move make_move(crossdot_outcome outcome, int distance, uint64_t mask, uint64_t position) {
  return {-outcome, outcome == CROSSDOT_WIN ? distance : -distance, mask, position};
}

Move from_library(const crossdot_move& move) {
  return make_move(move.outcome, move.distance, move.mask, move.position);
}

std::vector<Move> expected_moves(const Known& known, uint64_t position) {
  std::vector<Move> moves;
  const auto add = [&](uint64_t mask, uint64_t next) {
    const Answer after = known.answers.at(next);
    moves.push_back(make_move(CROSSDOT_WIN + CROSSDOT_LOSS - after.outcome,
                              after.distance < 0 ? CROSSDOT_NO_DISTANCE : after.distance + 1, mask,
                              next));
  };
  if (&known == &known_dots()) {
    for (const uint64_t mask : known.masks) {
      if ((position & mask) == mask) add(mask, position ^ mask);
    }
  } else if (known.answers.at(position).distance != 0) {
    for (uint64_t mask = 1; mask < 512; mask *= 2) {
      if (((position | position >> 32) & mask) != 0) continue;
      add(mask, position | mask << (std::popcount(position) % 2 * 32));
    }
  }
  std::sort(moves.begin(), moves.end());
  return moves;
}

TEST_P(Moves, AreAllListedBestFirst) {
  const Opened table = open_bytes(GetParam()->bytes);
  for (const auto& entry : GetParam()->answers) {
    std::vector<crossdot_move> listed(100, sized<crossdot_move>());
    size_t count = 0;
    ASSERT_EQ(crossdot_moves(table, entry.first, listed.data(), 100, &count), CROSSDOT_OK);
    std::vector<Move> moves(count);
    std::transform(listed.data(), listed.data() + count, moves.begin(), from_library);
    ASSERT_EQ(moves, expected_moves(*GetParam(), entry.first)) << "position " << entry.first;
  }
}

TEST(MovesOfThreeInARow, AreCountedWhenTheBufferIsTooSmall) {
  const Opened table = open_bytes(known_dots().bytes);
  std::vector<crossdot_move> moves(6, sized<crossdot_move>());
  for (const size_t capacity : {0, 5}) {
    size_t count = 0;
    EXPECT_EQ(crossdot_moves(table, 7, capacity == 0 ? nullptr : moves.data(), capacity, &count),
              CROSSDOT_TOO_SMALL);
    EXPECT_EQ(count, 6U);
    EXPECT_EQ(moves[5].mask, 0U);
  }
}

double winning_share(const Known& known, uint64_t position) {
  const std::vector<Move> replies = expected_moves(known, position);
  const auto wins = std::count_if(replies.begin(), replies.end(),
                                  [](const Move& m) { return m.minus_outcome == -CROSSDOT_WIN; });
  return replies.empty() ? 1 : static_cast<double>(wins) / static_cast<double>(replies.size());
}

TEST_P(Moves, TheBestIsTheFirstAFinishOrTheHardestToAnswer) {
  const Known& known = *GetParam();
  const Opened table = open_bytes(known.bytes);
  int not_first = 0;
  for (const auto& [position, answer] : known.answers) {
    const std::vector<Move> moves = expected_moves(known, position);
    auto best = sized<crossdot_move>();
    ASSERT_EQ(crossdot_best_move(table, position, &best),
              moves.empty() ? CROSSDOT_NO_MOVE : CROSSDOT_OK);
    if (moves.empty()) continue;
    auto expected = moves.begin();
    if (&known == &known_dots() && answer.outcome == CROSSDOT_LOSS) {
      expected = std::min_element(moves.begin(), moves.end(), [&](const Move& a, const Move& b) {
        return winning_share(known, a.position) < winning_share(known, b.position);
      });
    } else if (&known == &known_dots()) {
      const auto leaves_one = [](const Move& move) { return std::has_single_bit(move.position); };
      if (std::ranges::any_of(moves, leaves_one))
        expected = std::ranges::find_if(moves, leaves_one);
    }
    ASSERT_EQ(from_library(best), *expected) << "position " << position;
    not_first += expected != moves.begin() ? 1 : 0;
  }
  EXPECT_EQ(not_first > 0, &known == &known_dots());
}

TEST(MovesOfAnUnreachablePosition, AreRefused) {
  const Opened table = open_bytes(known_marks().bytes);
  const uint64_t two_xs = 3, both_have_a_row = uint64_t{0070} << 32 | 0007;
  for (const uint64_t position : {two_xs, both_have_a_row}) {
    auto move = sized<crossdot_move>();
    size_t count = 0;
    crossdot_outcome outcome = 0;
    EXPECT_EQ(crossdot_moves(table, position, nullptr, 0, &count), CROSSDOT_UNREACHABLE);
    EXPECT_EQ(crossdot_best_move(table, position, &move), CROSSDOT_UNREACHABLE);
    EXPECT_EQ(crossdot_probe_batch(table, &position, 1, &outcome), CROSSDOT_UNREACHABLE);
  }
}

}  // namespace
}  // namespace crossdot::test
