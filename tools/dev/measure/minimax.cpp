// What the m,n,k solver is compared with: minimax, memoised in one byte for each of the 3^n boards.
#include <algorithm>

#include "dev/measure/measure.h"

namespace crossdot {
namespace {

class Minimax {
 public:
  explicit Minimax(const Game& game) : full_(game.board.full()), lines_through_(game.board.size()) {
    size_t boards = 1;
    for (int cell = 0; cell < game.board.size(); ++cell, boards *= 3) powers_.push_back(boards);
    scores_.resize(boards);
    for (const Mask line : game.masks) {
      for_each_bit(line, [&](int cell) { lines_through_[cell].push_back(line); });
    }
  }

  // For the player to move, who marks with `digit`: kDraw, or further from it the sooner it ends.
  int score(Mask mine, Mask theirs, size_t index, int digit) {
    int best = (mine | theirs) == full_ ? kDraw : 0;
    for_each_bit(full_ & ~(mine | theirs), [&](int cell) {
      const Mask marks = mine | bit(cell);
      const size_t next = index + digit * powers_[cell];
      if (scores_[next] == 0) {
        const auto& lines = lines_through_[cell];
        const bool won = std::any_of(lines.begin(), lines.end(),
                                     [&](Mask line) { return contains(marks, line); });
        scores_[next] = won ? std::popcount(marks | theirs) : score(theirs, marks, next, 3 - digit);
        ++positions_;
      }
      best = std::max(best, 2 * kDraw - scores_[next]);
    });
    return best;
  }

  uint64_t positions() const { return positions_; }

 private:
  static constexpr int kDraw = 100;

  Mask full_;
  std::vector<std::vector<Mask>> lines_through_;
  std::vector<size_t> powers_;
  std::vector<uint8_t> scores_;
  uint64_t positions_ = 1;
};

}  // namespace

Figures measure_minimax(const Game& game) {
  Minimax minimax(game);
  const double score = minimax.score(0, 0, 0, 1);
  return {{"score", score}, {"positions", static_cast<double>(minimax.positions())}};
}

}  // namespace crossdot
