#include "play/puzzles.h"

#include <algorithm>
#include <array>
#include <random>
#include <unordered_set>

#include "game/game.h"
#include "game/own_moves.h"
#include "game/symmetry.h"
#include "play/list.h"

namespace crossdot {
namespace {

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
    for (Cell& cell : turned.cells) cell = transform(cell);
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
bool may_win_in(const Oracle& oracle, int distance) {
  const crossdot_info& info = oracle.table().info();
  return distance <= info.cells &&
         numbered_value(ValueKind::distance, info.normal_play != 0, distance).outcome ==
             CROSSDOT_WIN &&
         (info.positions_by_value == nullptr || info.positions_by_value[distance] != 0);
}

std::optional<crossdot_move> only_winning_move(const Oracle& oracle, Mask position) {
  const std::vector<crossdot_move> moves = oracle.moves(position);
  const auto wins = [&](size_t i) { return i < moves.size() && moves[i].outcome == CROSSDOT_WIN; };
  return wins(0) && !wins(1) ? std::optional(moves[0]) : std::nullopt;
}

}  // namespace

std::vector<Puzzle> find_puzzles(const Oracle& oracle, const PuzzleWish& wish,
                                 const std::function<void(double)>& progress) {
  if (!may_have(oracle, CROSSDOT_WIN, wish.dots)) return {};
  require(!wish.distance || oracle.description().value == ValueKind::distance,
          CROSSDOT_BAD_ARGUMENT);
  if (wish.distance && !may_win_in(oracle, *wish.distance)) return {};
  const Game game = game_of(oracle.description());
  const int cells = game.board.size();
  const uint64_t last = wish.dots ? binomial(cells, *wish.dots) - 1 : game.board.full();
  std::mt19937_64 random(wish.seed);
  const Shuffle shuffle(last, random);

  const auto is_as_far = [&](Mask position) {
    return !wish.distance || (std::popcount(position) >= *wish.distance &&
                              oracle.value(position).distance == *wish.distance);
  };
  std::unordered_set<size_t> patterns;
  const auto is_new = [&](Mask position) {
    return !wish.distinct || patterns.insert(hash_of(pattern_of(game, position))).second;
  };

  std::vector<Puzzle> puzzles;
  for (uint64_t tried = 0; puzzles.size() < wish.count; ++tried) {
    const Mask smallest = wish.dots ? nth_combination(shuffle(tried), *wish.dots) : shuffle(tried);
    if (is_smallest_image(game.symmetries, Family::dots, smallest)) {
      // Smallest images crowd their dots at the top, so show any image.
      const Mask position = permute(game.symmetries[random() % game.symmetries.size()], smallest);
      const auto move = is_as_far(position) ? only_winning_move(oracle, position) : std::nullopt;
      if (move && is_new(position)) puzzles.push_back({position, *move});
      progress(std::max(static_cast<double>(tried) / (static_cast<double>(last) + 1),
                        static_cast<double>(puzzles.size()) / static_cast<double>(wish.count)));
    }
    if (tried == last) break;
  }
  return puzzles;
}

}  // namespace crossdot
