// The lowest six bits of a position's index pick a bit of a word, and the rest pick the word. A
// word first gathers the positions that are won by a move into an earlier word. Then it is
// *settled*: the moves inside it are played out, and it is left holding the lost positions.
#include "spot/position_bits.h"

#include <algorithm>
#include <utility>

namespace crossdot {
namespace {

constexpr int kWordCells = 6;
// Words are swept in groups of 2^3, in loops of fixed shape that a compiler can turn into vectors.
constexpr int kLaneCells = 3;
// The 2^4 words of a leaf are settled by layers, so that their chains of lookups overlap.
constexpr int kLeafCells = 4;

// kHolding[m] is the positions of a word that hold all the dots of m.
constexpr auto kHolding = [] {
  std::array<uint64_t, 64> words{};
  for (Mask dots = 0; dots < 64; ++dots) {
    for (int i = 0; i < 64; ++i) words[dots] |= contains(i, dots) ? bit(i) : 0;
  }
  return words;
}();

// From the positions of a word that are left by taking `dots`, to those that they were taken from.
constexpr uint64_t lift(uint64_t word, unsigned dots) { return word << dots & kHolding[dots]; }

// Settles a word byte by byte, with tables for the moves inside it.
class WordSettler {
 public:
  explicit WordSettler(std::span<const Mask> moves) {
    int across = 0;
    for (const Mask move : moves) {
      for (int i = 0; i < 8; ++i) won_by_[move / 8][1 << i] |= lift(bit(i), move % 8);
      if (move >= 8) across += std::has_single_bit(move) ? 1 : 4;
    }
    only_single_dots_ = across == 3;
    for (auto& table : won_by_) {
      for (int i = 1; i < 256; ++i) table[i] = table[i & -i] | table[i & (i - 1)];
    }
    // The first position that is not won is lost, and wins all that lead to it.
    for (int won = 254; won >= 0; --won) {
      const int first = ~won & (won + 1);
      lost_[won] = first | lost_[won | first | won_by_[0][first]];
    }
  }

  uint64_t operator()(uint64_t won) const {
    if (only_single_dots_)
      return settle(won, [](int by, uint8_t lost) {
        return std::has_single_bit(static_cast<unsigned>(by)) ? lost : 0;
      });
    return settle(won, [this](int by, uint8_t lost) { return won_by_[by][lost]; });
  }

 private:
  template <class WonBy>
  uint64_t settle(uint64_t won, WonBy won_by) const {
    uint8_t bytes[8];
    uint64_t lost = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      unsigned byte = won >> 8 * i & 255;
#pragma GCC unroll 8
      for (int from = 0; from < i; ++from)
        byte |= contains(i, from) ? won_by(i ^ from, bytes[from]) : 0;
      bytes[i] = lost_[byte];
      lost |= uint64_t{bytes[i]} << 8 * i;
    }
    return lost;
  }

  uint8_t won_by_[8]
                 [256]{};  // by a move's cells that pick the byte, and the losses that it leads to
  uint8_t lost_[256]{};    // by the positions of a byte that are won from outside it
  bool only_single_dots_;  // the moves between bytes are the three single dots, as is usual
};

// Adds to `won` what one move wins. `words` is the move's part of a word's index, and kLanes the
// lowest bits of that.
template <size_t kLanes>
void sweep_groups(const uint64_t* __restrict lost, uint64_t* __restrict won, size_t size,
                  size_t words, unsigned dots) {
  constexpr size_t kGroup = 1 << kLaneCells;
  const uint64_t holding = kHolding[dots];
  const size_t groups = words - kLanes;
  for (size_t at = groups; at < size; at = (at + kGroup) | groups) {
    const uint64_t* from = lost + (at - groups);
    uint64_t* to = won + at;
#pragma GCC unroll 8
    for (size_t i = 0; i < kGroup; ++i) {
      if (contains(i, kLanes)) to[i] |= from[i ^ kLanes] << dots & holding;
    }
  }
}

void sweep(const uint64_t* lost, uint64_t* won, size_t size, size_t words, unsigned dots) {
  constexpr decltype(&sweep) kSweeps[] = {sweep_groups<0>, sweep_groups<1>, sweep_groups<2>,
                                          sweep_groups<3>, sweep_groups<4>, sweep_groups<5>,
                                          sweep_groups<6>, sweep_groups<7>};
  if (size >= std::size(kSweeps))
    return kSweeps[words % std::size(kSweeps)](lost, won, size, words, dots);
  for (size_t at = words; at < size; at = (at + 1) | words) won[at] |= lift(lost[at ^ words], dots);
}

class Solver {
 public:
  // The moves are ascending, and each has only bits of an index.
  Solver(std::span<const Mask> moves, int index_cells)
      : leaf_cells_(std::min(index_cells, kLeafCells)), settle_(below(moves, kWordCells)) {
    for (int cells = 0; cells <= index_cells; ++cells) {
      const size_t first = cells == 0 ? 0 : below(moves, kWordCells + cells - 1).size();
      by_top_.push_back(below(moves, kWordCells + cells).subspan(first));
    }
    for (int layer = 0; layer <= leaf_cells_; ++layer) {
      for_each_combination(leaf_cells_, layer, [&](Mask word) {
        for (const Mask move : below(moves, kWordCells + leaf_cells_)) {
          if (move >= 64 && contains(word, move / 64))
            pulls_.push_back(
                {static_cast<uint8_t>(word ^ move / 64), static_cast<uint8_t>(move % 64)});
        }
        leaf_.push_back({static_cast<size_t>(word), pulls_.size()});
      });
    }
  }

  // The half without the top cell comes first. Its losses then mark wins in the other half.
  void solve(uint64_t* words, int index_cells) const {
    if (index_cells == leaf_cells_) return solve_leaf(words);
    const size_t half = bit(index_cells - 1);
    solve(words, index_cells - 1);
    add_predecessors(by_top_[index_cells], {words, half}, {words + half, half});
    solve(words + half, index_cells - 1);
  }

 private:
  struct Pull {
    uint8_t from, dots;
  };
  struct LeafWord {
    size_t index, pulls_end;
  };

  static std::span<const Mask> below(std::span<const Mask> moves, int cells) {
    return {moves.begin(), std::lower_bound(moves.begin(), moves.end(), bit(cells))};
  }

  void solve_leaf(uint64_t* words) const {
    size_t pull = 0;
    for (const LeafWord word : leaf_) {
      uint64_t won = words[word.index];
      for (; pull < word.pulls_end; ++pull)
        won |= lift(words[pulls_[pull].from], pulls_[pull].dots);
      words[word.index] = settle_(won);
    }
  }

  int leaf_cells_;
  WordSettler settle_;
  std::vector<std::span<const Mask>>
      by_top_;  // the moves by the width of their part of a word's index
  std::vector<LeafWord> leaf_;
  std::vector<Pull> pulls_;
};

}  // namespace

void mark_stuck(std::span<const Mask> moves, int dots, std::span<uint64_t> words) {
  if (std::count_if(moves.begin(), moves.end(), std::has_single_bit<Mask>) == dots) {
    words[0] = 1;
    return;
  }
  for (const Mask move : moves) words[move / 64] |= kHolding[move % 64];
  for (size_t step = 1; step < words.size(); step *= 2) {
    for (size_t at = step; at < words.size(); at = (at + 1) | step) words[at] |= words[at - step];
  }
  for (uint64_t& word : words) word = ~word;
}

void settle(std::span<const Mask> moves, std::span<uint64_t> words) {
  const int index_cells = std::countr_zero(words.size());
  Solver(moves, index_cells).solve(words.data(), index_cells);
}

// Piece by piece, so that what is added to stays in the cache.
void add_predecessors(std::span<const Mask> moves, std::span<const uint64_t> after,
                      std::span<uint64_t> before) {
  const size_t piece = std::min<size_t>(after.size(), 2048);
  for (size_t first = 0; first < after.size(); first += piece) {
    for (const Mask move : moves) {
      const size_t within = move / 64 & (piece - 1), outside = move / 64 & (after.size() - piece);
      if (contains(first, outside))
        sweep(&after[first - outside], &before[first], piece, within, move % 64);
    }
  }
}

}  // namespace crossdot
