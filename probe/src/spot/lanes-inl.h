// The loops of lanes.h. lanes.cpp includes this once for each instruction set, in a namespace of
// its own.

// V is a vector of 64-bit words, or one such word. The position after a move lies `move` bits
// lower, so an unaligned load and a shift of each word bring it into place.
template <class V>
struct Loops {
  static constexpr size_t kWords = sizeof(V) / 8, kTile = bit(kTileCells);
  static constexpr int kLaneCells = kWordCells + std::countr_zero(kWords);

  static V load(const uint64_t* words) {
    V vector;
    std::memcpy(&vector, words, sizeof vector);
    return vector;
  }

  static void store(V vector, uint64_t* words) { std::memcpy(words, &vector, sizeof vector); }

  static bool is_empty(V vector) {
    uint64_t words[kWords], all = 0;
    store(vector, words);
    for (const uint64_t word : words) all |= word;
    return all == 0;
  }

  // The lanes that have the dots of a move.
  static V holding(Mask move) {
    return load(kWordsHolding[move / 64 % kWords].data()) & kHolding[move % 64];
  }

  // The positions of a vector that are left in `set` when this cell of a lane is crossed out.
  template <int kCell, size_t... kWord>
  static V raised(V set, std::index_sequence<kWord...> /*words*/) {
    if constexpr (kCell == kWordCells - 1) {
      return set << bit(kCell);
    } else if constexpr (kCell < kWordCells) {
      return set << bit(kCell) & kHolding[bit(kCell)];
    } else {
#ifdef CROSSDOT_VECTORS
      constexpr size_t kStep = bit(kCell - kWordCells);
      return __builtin_shufflevector(set, V{},
                                     (contains(kWord, kStep) ? kWord - kStep : kWords + kWord)...);
#endif
    }
  }

  // The same for all the moves that stay in their vector.
  template <int... kCell>
  [[gnu::always_inline]] static V raised(const Leaf& leaf, V set,
                                         std::integer_sequence<int, kCell...> /*cells*/) {
    constexpr std::make_index_sequence<kWords> kAll;
    V sum = leaf.has_singles ? (raised<kCell>(set, kAll) | ...) : V{};
    for (const unsigned move : leaf.inside) {
      V moved = set << move % 64 & kHolding[move % 64];
      ((moved =
            kCell >= kWordCells && contains(move, bit(kCell)) ? raised<kCell>(moved, kAll) : moved),
       ...);
      sum |= moved;
    }
    return sum;
  }

  // Takes the positions that may be lost. Those with no move to another are lost, and those with a
  // move to one of these are not. True once no others are left.
  static bool narrow(const Leaf& leaf, V open, uint64_t* words) {
    constexpr std::make_integer_sequence<int, kLaneCells> kAll;
    const V lost = open & ~raised(leaf, open, kAll);
    open &= ~raised(leaf, lost, kAll);
    store(open, words);
    return is_empty(open ^ lost);
  }

  // The vectors of a layer are narrowed in turn, so that the processor can overlap them.
  static void settle(const Leaf& leaf, uint64_t* words) {
    const bool moves_inside = leaf.has_singles || !leaf.inside.empty();
    uint64_t* unsettled[bit(kMostLeafCells)];
    size_t count = 0, plain = 0, lifted = 0;
    for (const Leaf::Vector vector : leaf.vectors) {
      uint64_t* const own = words + vector.word;
      V won = load(own);
      for (; plain < vector.plain_end; ++plain) won |= load(own - leaf.plain[plain] / 64);
      for (; lifted < vector.lifted_end; ++lifted) {
        const unsigned move = leaf.lifted[lifted];
        won |= load(own - move / 64) << move % 64 & holding(move);
      }
      store(~won, own);
      unsettled[count] = own;
      count += moves_inside ? 1 : 0;
      while (vector.ends_layer && count != 0) {
        for (uint64_t* const each : std::span(unsettled, std::exchange(count, 0))) {
          unsettled[count] = each;
          count += narrow(leaf, load(each), each) ? 0 : 1;
        }
      }
    }
  }

  // kNeeded is the dots of the move that pick a vector of the tile.
  template <size_t kNeeded>
  [[gnu::always_inline]] static void add(V (&tile)[kTile], const uint64_t* after, Mask move) {
    if (move % bit(kLaneCells) == 0) {
#pragma GCC unroll 8
      for (size_t i = kNeeded; i < kTile; ++i) {
        if (contains(i, kNeeded)) tile[i] |= load(after + i * kWords);
      }
      return;
    }
    const V holders = holding(move);
#pragma GCC unroll 8
    for (size_t i = kNeeded; i < kTile; ++i) {
      if (contains(i, kNeeded)) tile[i] |= load(after + i * kWords) << move % 64 & holders;
    }
  }

  // The next leaf mostly has the same moves, and those of a high cell lead out of the cache.
  [[gnu::always_inline]] static void prefetch([[maybe_unused]] const uint64_t* tile,
                                              [[maybe_unused]] Mask move) {
#ifdef __GNUC__
    constexpr size_t kLineWords = 8;
    constexpr Mask kFar = bit(21);
    for (size_t i = 0; move >= kFar && i < kTile * kWords; i += kLineWords)
      __builtin_prefetch(tile + i);
#endif
  }

  static void gather(std::span<const Mask> moves, const uint64_t* after, uint64_t* before,
                     size_t size, bool replace) {
    for (size_t word = 0; word < size; word += kTile * kWords) {
      const Mask missing = (size - kTile * kWords - word) * 64;  // dots that the tile lacks
      V tile[kTile];
#pragma GCC unroll 8
      for (size_t i = 0; i < kTile; ++i) tile[i] = replace ? V{} : load(before + word + i * kWords);
      for (const Mask move : moves) {
        if ((move & missing) != 0) continue;
        const uint64_t* const from = after + word - move / 64;
        const size_t needed = move >> kLaneCells & (kTile - 1);
        if (needed == 0) {
          prefetch(from + size, move);
          add<0>(tile, from, move);
          continue;
        }
        // clang-format off
        switch (needed) {
          case 1: add<1>(tile, from, move); break;
          case 2: add<2>(tile, from, move); break;
          case 3: add<3>(tile, from, move); break;
          case 4: add<4>(tile, from, move); break;
          case 5: add<5>(tile, from, move); break;
          case 6: add<6>(tile, from, move); break;
          default: add<7>(tile, from, move);
        }
        // clang-format on
      }
#pragma GCC unroll 8
      for (size_t i = 0; i < kTile; ++i) store(tile[i], before + word + i * kWords);
    }
  }
};
