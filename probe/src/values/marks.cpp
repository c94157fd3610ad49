#include "values/marks.h"

#include "format/bytes.h"
#include "format/value_byte.h"
#include "values/moves.h"

namespace crossdot {
namespace {

// 4x4 has 10 million positions, and the next rectangle seven times as many.
constexpr int kMostCells = 16;

// One for each way to leave a cell empty or mark it.
constexpr uint64_t bytes_for(int cells) { return cells == 0 ? 1 : 3 * bytes_for(cells - 1); }

class AllMarks : public ValueSource {
 public:
  explicit AllMarks(const Game& game)
      : ValueSource(std::make_shared<const Game>(game)),
        ternary_(bit(game.board.size())),
        has_line_(ternary_.size()),
        bytes_(bytes_for(game.board.size()), format::kUnreachable) {
    for (Mask marks = 1; marks < ternary_.size(); ++marks) {
      ternary_[marks] = 3 * ternary_[marks / 2] + marks % 2;
      has_line_[marks] = finished_line(game.masks, marks) != 0;
    }
    search(0, 0, true);
  }

  std::vector<Value> values(std::span<const uint64_t> positions) const override {
    std::vector<Value> all(positions.size());
    for (size_t i = 0; i < all.size(); ++i) all[i] = value(positions[i]);
    return all;
  }

  Value value(uint64_t position) const override {
    const Mask xs = x_marks(position), os = o_marks(position);
    require((xs | os) < ternary_.size() && (xs & os) == 0, CROSSDOT_BAD_POSITION);
    const uint8_t byte = bytes_[ternary_[xs] + 2 * ternary_[os]];
    require(byte != format::kUnreachable, CROSSDOT_UNREACHABLE);
    return format::value_in(ValueKind::distance, byte, 0);
  }

 private:
  Value search(Mask mover, Mask other, bool x_moves) {
    uint8_t& byte =
        bytes_[ternary_[x_moves ? mover : other] + 2 * ternary_[x_moves ? other : mover]];
    if (byte != format::kUnreachable) return format::value_in(ValueKind::distance, byte, 0);

    const Mask empty = has_line_[other] ? 0 : (ternary_.size() - 1) & ~(mover | other);
    Value best{empty == 0 && !has_line_[other] ? CROSSDOT_DRAW : CROSSDOT_LOSS, 0};
    for_each_bit(empty, [&](int cell) {
      const Value value = value_of_move(search(other, mover | bit(cell), !x_moves));
      if (merit_of(value) > merit_of(best)) best = value;
    });
    byte = format::value_byte(best);
    return best;
  }

  std::vector<uint32_t> ternary_;  // a mask's bits as digits in base 3
  std::vector<bool> has_line_;
  format::Bytes bytes_;  // as in a table; by the number with 1 for X and 2 for O
};

}  // namespace

SourcePtr solve_marks(const Game& game, uint64_t bytes) {
  int most = kMostCells;
  while (most > 0 && bytes_for(most) > bytes) --most;
  if (game.cells() <= most) return std::make_shared<AllMarks>(game);
  throw Failure(CROSSDOT_TOO_LARGE, "board " + game.board.name + " has " +
                                        std::to_string(game.cells()) + " cells, and at most " +
                                        std::to_string(most) + " are solved in " +
                                        std::to_string(bytes) + " bytes: open a table of it");
}

}  // namespace crossdot
