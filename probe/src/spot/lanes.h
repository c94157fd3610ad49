// The two inner loops of a solve on the spot, for each width of vector.
//
// A set of positions has a bit for each. The lowest cells of a position pick a *lane*, which is a
// bit of a vector, and the next ones pick a vector of a *leaf*.
#pragma once

#include <span>

#include "game/mask.h"

namespace crossdot::spot {

constexpr int kWordCells = 6, kMostLaneCells = 9, kMostLeafCells = 6;
// So many cells pick a vector of a *tile*, which stays in registers while moves are added to it.
constexpr int kTileCells = 3;
// A set has at least one tile of the widest vectors, and may be read up to one vector before its
// start.
constexpr int kFewestCells = kMostLaneCells + kTileCells;
constexpr size_t kMarginWords = bit(kMostLaneCells - kWordCells);

// kHolding[dots] is the positions of a word that have those dots.
inline constexpr auto kHolding = [] {
  std::array<uint64_t, 64> words{};
  for (Mask dots = 0; dots < 64; ++dots) {
    for (int i = 0; i < 64; ++i) words[dots] |= contains(i, dots) ? bit(i) : 0;
  }
  return words;
}();

// The moves inside a leaf, listed for each vector that they start from.
struct Leaf {
  struct Vector {
    uint32_t word;                   // its first, from the start of the leaf
    uint32_t plain_end, lifted_end;  // of its moves in those lists
    bool ends_layer;
  };

  // In layers, by their number of dots. The vectors of a layer do not depend on each other.
  std::vector<Vector> vectors;
  std::vector<uint16_t> plain;   // moves that leave the lane as it is
  std::vector<uint16_t> lifted;  // moves that change both the vector and the lane
  bool has_singles = false;      // each cell of a lane is a move
  std::vector<uint16_t> inside;  // the other moves that stay in their vector
};

struct Kernel {
  const char* name;
  int lane_cells;

  // Turns the positions of a leaf that are won from outside it into those that are lost.
  void (*settle)(const Leaf& leaf, uint64_t* words);

  // Marks in a leaf of `size` words the positions with a move into the set that `after` points
  // into, at the same leaf. With `replace` it is written without being read.
  void (*gather)(std::span<const Mask> moves, const uint64_t* after, uint64_t* before, size_t size,
                 bool replace);
};

// Those that this processor runs, the widest first. The last works in plain words.
std::span<const Kernel> kernels();

}  // namespace crossdot::spot
