#include "play/puzzles.h"

#include <algorithm>
#include <array>
#include <random>
#include <unordered_set>

#include "game/game.h"
#include "game/notation.h"
#include "game/own_moves.h"
#include "game/symmetry.h"
#include "play/list.h"
#include "play/sight.h"
#include "reader/table.h"

namespace crossdot {
namespace {

constexpr size_t kHardest = std::size(kGrades) - 1;

// With this many dots more than a sight, a fair share of the puzzles needs about that sight.
constexpr int kDotsPastSight = 2;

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

// The same for positions whose dots and moves differ only by a shift, a rotation or a reflection.
std::vector<int64_t> pattern_of(const Game& game, Mask position) {
  std::vector<int64_t> smallest;
  for (const Transform& transform : lattice_transforms(game.board.lattice)) {
    Board turned = board_of_dots(game.board, position);
    turned.cells = transform(turned.cells);
    std::sort(turned.cells.begin(), turned.cells.end());
    Permutation bits(game.board.size());
    for_each_bit(position,
                 [&](int dot) { bits[dot] = turned.bit_of(transform(game.board.cells[dot])); });

    std::vector<int64_t> pattern;
    for (const Mask move : game.masks) {
      if (contains(position, move)) pattern.push_back(static_cast<int64_t>(permute(bits, move)));
    }
    std::sort(pattern.begin(), pattern.end());
    for (const Cell cell : at_origin(turned.cells))
      pattern.insert(pattern.end(), {cell.column, cell.row});
    if (smallest.empty() || pattern < smallest) smallest = std::move(pattern);
  }
  return smallest;
}

// A million whole patterns would take gigabytes. Two that clash cost no more than one puzzle.
size_t hash_of(const std::vector<int64_t>& pattern) {
  return std::hash<std::string_view>{}(
      {reinterpret_cast<const char*>(pattern.data()), pattern.size() * sizeof pattern[0]});
}

// False if the rules or the table's counts rule out a win at this distance.
bool may_win_in(const ValueSource& source, int distance) {
  const Game& game = source.game();
  const uint64_t* counts =
      source.table() != nullptr ? source.table()->info().positions_by_value : nullptr;
  return distance <= game.cells() &&
         numbered_value(game.rules.value, game.rules.normal, distance).outcome == CROSSDOT_WIN &&
         (counts == nullptr || counts[distance] != 0);
}

// The index of a difficulty among kGrades.
size_t grade_of(const std::string& difficulty) {
  const auto* found = std::find(std::begin(kGrades), std::end(kGrades), difficulty);
  if (found != std::end(kGrades)) return found - kGrades;
  throw bad_input("`difficulty` is easy, medium or hard, not " + quote(difficulty));
}

// The grade of the least sight that sees the win, or sees all other moves lose.
size_t grade_of(const ValueSource& source, const Puzzle& puzzle) {
  int win = 0, others = 0;
  for (const SeenMove& seen : seen_moves(source, puzzle.position, -1)) {
    int& need = seen.move.mask == puzzle.solution.mask ? win : others;
    need = std::max(need, seen.need);
  }
  const Game& game = source.game();
  size_t grade = 0;
  while (grade < kHardest &&
         std::min(win, others) > sight_of_grade(grade, game.rules.family, game.cells()))
    ++grade;
  return grade;
}

std::optional<crossdot_move> only_winning_move(const ValueSource& source, Mask position) {
  const std::vector<crossdot_move> moves = ranked_moves(source, position, Effort::quick);
  const bool is_only = !moves.empty() && moves[0].outcome == CROSSDOT_WIN &&
                       (moves.size() == 1 || moves[1].outcome == CROSSDOT_LOSS);
  return is_only ? std::optional(moves[0]) : std::nullopt;
}

}  // namespace

std::vector<Puzzle> find_puzzles(const ValueSource& source, const PuzzleWish& wish,
                                 const std::function<void(double)>& progress) {
  const Game& game = source.game();
  if (game.rules.family != Family::dots)
    throw bad_input("puzzles are for dot games, not k in a row");
  if (wish.distance && game.rules.value != ValueKind::distance)
    throw bad_input("puzzles at a distance need a table that has distances");
  const int cells = game.board.size();
  const size_t grade = wish.difficulty ? grade_of(*wish.difficulty) : kHardest;
  std::optional<int> dots = wish.dots;
  if (!dots && (wish.difficulty || !source.knows_all()))
    dots = std::min(cells, sight_of_grade(grade, game.rules.family, cells) + kDotsPastSight);
  if (!may_have(source, CROSSDOT_WIN, dots)) return {};
  if (wish.distance && !may_win_in(source, *wish.distance)) return {};
  const uint64_t last = dots ? binomial(cells, *dots) - 1 : game.board.full();
  std::mt19937_64 random(wish.seed);
  const Shuffle shuffle(last, random);

  const auto is_as_far = [&](Mask position) {
    return !wish.distance || (std::popcount(position) >= *wish.distance &&
                              source.value(position).distance == *wish.distance);
  };
  std::unordered_set<size_t> patterns;
  const auto is_new = [&](Mask position) {
    return !wish.distinct || patterns.insert(hash_of(pattern_of(game, position))).second;
  };

  std::vector<Puzzle> puzzles;
  for (uint64_t tried = 0; puzzles.size() < wish.count; ++tried) {
    const Mask smallest = dots ? nth_combination(shuffle(tried), *dots) : shuffle(tried);
    if (is_smallest_image(game.symmetries, game.rules.family, smallest)) {
      // Smallest images crowd their dots at the top, so show any image.
      const Mask position = permute(game.symmetries[random() % game.symmetries.size()], smallest);
      const auto move = is_as_far(position) ? only_winning_move(source, position) : std::nullopt;
      const bool is_as_hard =
          move && (!wish.difficulty || grade_of(source, {position, *move}) == grade);
      if (is_as_hard && is_new(position)) puzzles.push_back({position, *move});
      progress(std::max(static_cast<double>(tried) / (static_cast<double>(last) + 1),
                        static_cast<double>(puzzles.size()) / static_cast<double>(wish.count)));
    }
    if (tried == last) break;
  }
  return puzzles;
}

}  // namespace crossdot
