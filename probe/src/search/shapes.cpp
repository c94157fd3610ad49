#include "search/shapes.h"

#include <algorithm>

namespace crossdot::search {

Shapes::Shapes(const Game& game, bool shifts) : by_nibble_(16 * 16) {
  const int width = game.board.width(), side = std::min(width, game.board.height());
  const Permutation identity = game.symmetries.front();
  std::vector<Permutation> symmetries = game.symmetries;
  if (shifts) {
    width_ = width;
    for (int cell = 0; cell < game.board.size(); ++cell) row_starts_[cell] = cell / width * width;
  }
  if (shifts && side * side != game.board.size()) {
    symmetries.resize(kImages / 2, identity);
    square_ = 0;
    for (int row = 0; row < side; ++row) square_ |= low_bits(side) << row * width;
    const Permutation cells = bits_of(square_);
    for (const Permutation& turn :
         make_game(board_of_dots(game.board, square_), game.rules).symmetries) {
      if (side == 1 || turn[0] / side == turn[1] / side) continue;
      Permutation& widened = symmetries.emplace_back(identity);
      for (size_t i = 0; i < cells.size(); ++i) widened[cells[i]] = cells[turn[i]];
    }
  }
  symmetries.resize(kImages, identity);
  for (size_t entry = 0; entry < by_nibble_.size(); ++entry) {
    const Mask dots = Mask{entry % 16} << entry / 16 * 4 & game.board.full();
    for (int i = 0; i < kImages; ++i) by_nibble_[entry][i] = permute(symmetries[i], dots);
  }
}

int Shapes::margin(Mask dots) const {
  if (width_ == 0) return 0;
  Mask columns = dots;
  for (int by = width_; by < kMaxCells; by *= 2) columns |= columns >> by;
  return row_starts_[std::countr_zero(dots)] + std::countr_zero(columns);
}

// Dropping an image's lowest zeros undoes any shift, and is cheaper than finding its margin. It can
// make two different images look alike, which at worst gives one part two shapes.
Mask Shapes::least(Mask part) const {
  if (square_ != ~Mask{0}) part >>= margin(part);
  const Images all = images(part);
  Mask chosen = 0, least_bits = ~Mask{0};
  for (int i = usable(part); i-- > 0;) {
    const Mask bits = all[i] >> std::countr_zero(all[i]);
    chosen = bits <= least_bits ? all[i] : chosen;
    least_bits = std::min(bits, least_bits);
  }
  return chosen >> margin(chosen);
}

}  // namespace crossdot::search
