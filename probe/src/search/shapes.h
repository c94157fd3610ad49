// The shape of a part: one of its images under shifts and the symmetries of the rules.
#pragma once

#include "game/game.h"

namespace crossdot::search {

class Shapes {
 public:
  // With `shifts`, the board is a rectangle whose moves are the same everywhere.
  Shapes(const Game& game, bool shifts);

  Mask least(Mask part) const;

  // Whether `holds` is true for a symmetry of a shape, given as a function of its subsets.
  template <class Test>
  bool any_symmetry(Mask shape, Test holds) const {
    const Images all = images(shape);
    const Mask bits = shape >> std::countr_zero(shape);
    for (int i = 1; i < usable(shape); ++i) {
      if (all[i] >> std::countr_zero(all[i]) != bits) continue;
      const int shift = margin(all[i]);
      if (all[i] >> shift == shape && holds([&](Mask dots) { return images(dots)[i] >> shift; }))
        return true;
    }
    return false;
  }

 private:
  // As many as a square has. The spare places hold the identity.
  static constexpr int kImages = 8;
  using Images = std::array<Mask, kImages>;

  Images images(Mask dots) const {
    Images all{};
    for (const Images* row = by_nibble_.data(); dots != 0; dots >>= 4, row += 16) {
      for (int i = 0; i < kImages; ++i) all[i] |= row[dots & 15][i];
    }
    return all;
  }

  // The shift that takes dots to the top left corner.
  int margin(Mask dots) const;

  // In an oblong, the later images swap rows and columns, which only a part in `square_` can.
  int usable(Mask part) const { return contains(square_, part) ? kImages : kImages / 2; }

  int width_ = 0;  // 0 with no shifts
  Mask square_ = ~Mask{0};
  std::array<uint8_t, kMaxCells> row_starts_{};  // by cell
  std::vector<Images> by_nibble_;
};

}  // namespace crossdot::search
