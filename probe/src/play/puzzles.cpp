#include "play/puzzles.h"

#include <algorithm>
#include <array>
#include <random>

#include "game/game.h"
#include "play/list.h"

namespace crossdot {
namespace {

// The numbers from 0 to `last` in a random order that takes no memory. So the search tries no
// position twice, and knows when it has tried them all.
class Shuffle {
 public:
  Shuffle(uint64_t last, std::mt19937_64& random)
      : last_(last), bits_(static_cast<int>(std::bit_width(last))) {
    for (Round& round : rounds_) round = {random() | 1, random()};
  }

  // Each step permutes the numbers of bits_ bits; following its cycle leads back into the range.
  uint64_t operator()(uint64_t number) const {
    do {
      for (const Round& round : rounds_) {
        number = (number * round.odd_factor + round.offset) & low_bits(bits_);
        number ^= number >> (bits_ / 2 + 1);
      }
    } while (number > last_);
    return number;
  }

 private:
  struct Round {
    uint64_t odd_factor, offset;
  };

  uint64_t last_;
  int bits_;
  std::array<Round, 4> rounds_{};
};

bool is_smallest_image(const Game& game, Mask position) {
  return std::none_of(game.symmetries.begin(), game.symmetries.end(),
                      [&](const Permutation& g) { return permute(g, position) < position; });
}

std::optional<crossdot_move> only_winning_move(const Oracle& oracle, Mask position) {
  const std::vector<crossdot_move> moves = oracle.moves(position);
  const auto wins = [&](size_t i) { return i < moves.size() && moves[i].outcome == CROSSDOT_WIN; };
  return wins(0) && !wins(1) ? std::optional(moves[0]) : std::nullopt;
}

}  // namespace

std::vector<Puzzle> find_puzzles(const Oracle& oracle, const PuzzleWish& wish,
                                 const std::function<void(double)>& progress) {
  if (!may_have(oracle, CROSSDOT_WIN, wish.dots)) return {};
  const Game game = game_of(oracle.description());
  const int cells = game.board.size();
  const uint64_t last = wish.dots ? binomial(cells, *wish.dots) - 1 : game.board.full();
  std::mt19937_64 random(wish.seed);
  const Shuffle shuffle(last, random);

  std::vector<Puzzle> puzzles;
  for (uint64_t tried = 0; puzzles.size() < wish.count; ++tried) {
    const Mask smallest = wish.dots ? nth_combination(shuffle(tried), *wish.dots) : shuffle(tried);
    if (is_smallest_image(game, smallest)) {
      // Smallest images crowd their dots at the top, so show any image.
      const Mask position = permute(game.symmetries[random() % game.symmetries.size()], smallest);
      if (const auto move = only_winning_move(oracle, position)) {
        puzzles.push_back({position, *move});
      }
      progress(std::max(static_cast<double>(tried) / (static_cast<double>(last) + 1),
                        static_cast<double>(puzzles.size()) / static_cast<double>(wish.count)));
    }
    if (tried == last) break;
  }
  return puzzles;
}

}  // namespace crossdot
