// Each stored block is worked out again from the stored values of its successors, and compared.
//
// A block is the positions with the same cells marked. Within it a position is a *choice*, whose
// bit i says whether the i-th marked slot holds an X, and the choices are in ascending order.
#include <mutex>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include "game/notation.h"
#include "system/parallel.h"
#include "tbverify/stored_blocks.h"
#include "tbverify/verify.h"

namespace crossdot::verify {
namespace {

// As a block holds it: 4 * distance + outcome, or 0 if the position is unreachable.
using MnkValue = uint8_t;

// The value of a position that is finished or unreachable, and nothing if play goes on. X must
// have as many marks as O, or one more.
std::optional<MnkValue> final_value(Mask to_move, Mask moved_last, bool board_full,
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

std::string words(MnkValue value) {
  if (value == 0) return "unreachable";
  if (value % 4 == 0) return "no valid value";
  return value_text({value % 4, value / 4});
}

// What a probe gives.
MnkValue look_up(const Table& table, uint64_t position) try {
  const Value value = table.value(position);
  return static_cast<MnkValue>(4 * value.distance + value.outcome);
} catch (const Failure& error) {
  if (!error.is_bad_input()) throw;
  return 0;  // unreachable
}

[[noreturn]] void fail_mnk_value(const Table& table, uint64_t position, MnkValue stored,
                                 MnkValue expected) {
  const bool valid = stored == 0 || stored % 4 != 0;  // a probe refuses any other
  fail(table, {.position = position,
               .stored = words(stored),
               .expected = words(expected),
               .looked_up = words(valid ? look_up(table, position) : stored),
               .game_over = expected < 4});
}

// The choices with this many marks, in the order of a block.
std::vector<uint32_t> list_choices(int marks) {
  std::vector<uint32_t> choices;
  for (uint32_t choice = 0; choice < bit(marks); ++choice) {
    if (std::popcount(choice) == (marks + 1) / 2) choices.push_back(choice);
  }
  return choices;
}

// Moves bit i of a choice to bit targets[i], with a table for each half.
class BitMover {
 public:
  explicit BitMover(const Permutation& targets) : half_(targets.size() / 2) {
    for (size_t i = 0; i < targets.size(); ++i) {
      std::vector<uint32_t>& images = i < half_ ? low_ : high_;
      const size_t known = images.size();
      images.resize(2 * known);
      for (size_t j = 0; j < known; ++j) images[known + j] = images[j] | bit(targets[i]);
    }
  }

  uint32_t operator()(uint32_t choice) const {
    return low_[choice & (low_.size() - 1)] | high_[choice >> half_];
  }

 private:
  size_t half_;
  std::vector<uint32_t> low_{0}, high_{0};
};

// The blocks with one number of marks.
class LayerChecker {
 public:
  LayerChecker(const Table& table, const StoredBlocks& blocks, int marks)
      : table_(table), blocks_(blocks), marks_(marks), choices_(list_choices(marks)) {
    if (marks == table.info().cells) return;
    next_index_.resize(bit(marks));
    for (const uint32_t choice : list_choices(marks + 1)) next_index_[choice / 2] = next_size_++;
  }

  size_t block_size() const { return choices_.size(); }

  void check(Mask key, Tally& tally) const {
    const Mask marked = blocks_.cells_of(key), empty = low_bits(table_.info().cells) ^ key;
    std::vector<BestSuccessor> best(choices_.size());
    for_each_bit(empty, [&](int slot) { offer_move(key, slot, best); });

    std::vector<Mask> lines;
    for (const Mask line : std::span(table_.info().masks, table_.info().mask_count)) {
      if (contains(marked, line)) lines.push_back(line);
    }
    Permutation cells;
    for_each_bit(key,
                 [&](int slot) { cells.push_back(std::countr_zero(blocks_.cells_of(bit(slot)))); });
    const BitMover x_of(cells);
    const std::vector<MnkValue> stored = read(key, choices_.size());
    const int weight = blocks_.weight(key);
    for (size_t i = 0; i < choices_.size(); ++i) {
      const Mask x = x_of(choices_[i]), to_move = marks_ % 2 == 0 ? x : marked ^ x;
      const MnkValue expected =
          final_value(to_move, marked ^ to_move, empty == 0, lines).value_or(best[i].value());
      if (stored[i] != expected)
        fail_mnk_value(table_, mnk_position(x, marked ^ x), stored[i], expected);
      tally.counts[marks_][expected % 4] += weight;
    }
    ++tally.blocks;
  }

 private:
  std::vector<MnkValue> read(Mask key, size_t size) const {
    std::vector<MnkValue> block(size);
    table_.read_block(key, block);
    return block;
  }

  void offer_move(Mask key, int slot, std::vector<BestSuccessor>& best) const {
    const StoredBlocks::StandIn stored = blocks_.stand_in(key | bit(slot));
    const Permutation& symmetry = blocks_.symmetries()[stored.symmetry];
    const auto place = [&](int from) {
      return std::popcount(stored.key & low_bits(symmetry[from]));
    };
    Permutation places;
    for_each_bit(key, [&](int from) { places.push_back(place(from)); });
    const BitMover moved(places);
    const uint32_t new_x = marks_ % 2 == 0 ? bit(place(slot)) : 0;
    const std::vector<MnkValue> successors = read(stored.key, next_size_);
    for (size_t i = 0; i < choices_.size(); ++i) {
      best[i].offer(successors[next_index_[(moved(choices_[i]) | new_x) / 2]]);
    }
  }

  const Table& table_;
  const StoredBlocks& blocks_;
  int marks_;
  std::vector<uint32_t> choices_;
  // Where a choice with one more mark is in its block. Its lowest bit follows from the others.
  std::vector<uint32_t> next_index_;
  uint32_t next_size_ = 0;
};

}  // namespace

// From full boards back to the empty one, so that every position comes after its successors.
Tally check_mnk_values(const Table& table, ProgressBar& bar) {
  const StoredBlocks blocks(table);
  const int cells = table.info().cells;
  Tally total;
  double done = 0;
  std::mutex mutex;
  const auto check_layer = [&](int marks) {
    std::vector<uint32_t> keys;
    for (Mask key = low_bits(marks); key < bit(cells); key = next_combination(key)) {
      if (blocks.weight(key) != 0) keys.push_back(key);
      if (marks == 0) break;
    }
    const LayerChecker layer(table, blocks, marks);
    check_each(keys.size(), [&](uint64_t i) {
      Tally tally;
      layer.check(keys[i], tally);
      const std::lock_guard lock(mutex);
      total += tally;
      done += static_cast<double>(layer.block_size());
      bar.update(done / static_cast<double>(table.info().decoded_bytes));
    });
  };
  with_threads(default_threads(), [&] {
    for (int marks = cells; marks >= 0; --marks) check_layer(marks);
  });
  return total;
}

// One probe at a time, because an unreachable position would fail a whole batch.
void check_mnk_position(const Table& table, uint64_t position) {
  const crossdot_info& info = table.info();
  const Mask x = x_marks(position), o = o_marks(position), empty = low_bits(info.cells) ^ x ^ o;
  const bool x_next = x_to_move(position);
  std::optional<MnkValue> expected = final_value(x_next ? x : o, x_next ? o : x, empty == 0,
                                                 std::span(info.masks, info.mask_count));
  if (!expected) {
    BestSuccessor best;
    for_each_bit(empty, [&](int cell) {
      const uint64_t successor =
          x_next ? mnk_position(x | bit(cell), o) : mnk_position(x, o | bit(cell));
      const MnkValue value = look_up(table, successor);
      if (value == 0) check_mnk_position(table, successor);  // fails: a legal move reaches it
      best.offer(value);
    });
    expected = best.value();
  }
  const MnkValue stored = look_up(table, position);
  if (stored != *expected) fail_mnk_value(table, position, stored, *expected);
}

}  // namespace crossdot::verify
