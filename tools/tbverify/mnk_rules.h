// What the value of a position of k in a row has to be.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "tbverify/fault.h"

namespace crossdot::verify {

// As a block holds it: 4 * distance + outcome, or 0 if the position is unreachable.
using MnkValue = uint8_t;

// The value of a position that is finished or unreachable, and nothing if play goes on. X must
// have as many marks as O, or one more.
inline std::optional<MnkValue> final_value(Mask to_move, Mask moved_last, bool board_full,
                                           std::span<const Mask> lines) {
  Mask in_every_line = ~Mask{0};
  for (const Mask line : lines) {
    if (contains(to_move, line)) return 0;
    if (contains(moved_last, line)) in_every_line &= line;
  }
  if (in_every_line != ~Mask{0}) return in_every_line != 0 ? CROSSDOT_LOSS : 0;
  return board_full ? std::optional<MnkValue>(CROSSDOT_DRAW) : std::nullopt;
}

// Takes the values of a position's successors, and gives the position's own.
class BestSuccessor {
 public:
  void offer(MnkValue successor) { merit_ = std::max(merit_, kMerits[successor]); }

  MnkValue value() const {
    const int outcome = merit_ / 64,
              distance = outcome == CROSSDOT_WIN ? ~merit_ & 63 : merit_ & 63;
    return static_cast<MnkValue>(4 * (distance + 1) + outcome);
  }

 private:
  // For the player who moves there: first the outcome, then a short win or a long loss.
  static constexpr auto kMerits = [] {
    std::array<uint8_t, 256> merits{};
    for (int distance = 0; distance < 64; ++distance) {
      merits[4 * distance + CROSSDOT_LOSS] = 64 * CROSSDOT_WIN + 63 - distance;
      merits[4 * distance + CROSSDOT_DRAW] = 64 * CROSSDOT_DRAW + distance;
      merits[4 * distance + CROSSDOT_WIN] = 64 * CROSSDOT_LOSS + distance;
    }
    return merits;
  }();

  uint8_t merit_ = 0;
};

// What a probe gives.
MnkValue look_up(const Table& table, uint64_t position);

[[noreturn]] void fail_mnk_value(const Table& table, uint64_t position, MnkValue stored,
                                 MnkValue expected);

}  // namespace crossdot::verify
