// Grundy values and distances are found one number at a time, as sets of positions.
#include "spot/solution.h"

#include <algorithm>

namespace crossdot {
namespace {

using spot::Cube;
using spot::Plane;

// Planes are gone through in pieces that the first cache holds, with a report after this many.
constexpr size_t kPieceWords = 512, kPiecesInReport = 256;

int planes_for_numbers(Mask dots) {
  return static_cast<int>(std::bit_width(std::popcount(dots) | 1U));
}

// The work of one pass over all subsets. A longer move fits fewer of them, but each is looked at
// for each leaf. The constants are fitted to the times of six games, which it gives within a half.
uint64_t work_of_pass(const Subsets& subsets) {
  constexpr uint64_t kOne = 1 << 12, kForAnyGame = 4 * kOne, kForALook = kOne / 64;
  constexpr uint64_t kSetUp = 100, kForEachMove = 2, kScale = 40'000;
  constexpr auto kByLength = [] {
    std::array<uint16_t, kMaxCells + 1> weights{kOne};
    for (size_t i = 1; i < weights.size(); ++i) weights[i] = weights[i - 1] * 2 / 3;
    return weights;
  }();
  uint64_t weight = kForAnyGame, work = kSetUp;
  for (const Mask move : subsets.moves) {
    if (!contains(subsets.dots, move)) continue;
    weight += kByLength[std::popcount(move)] + kForALook;
    work += kForEachMove;
  }
  return work + (weight / kOne << std::min(std::popcount(subsets.dots), 46)) / kScale;
}

// Turns the indices that the passes of a cube have finished into work.
Cube::Progress metered(const Subsets& subsets, const Meter& meter) {
  if (!meter) return [](Mask /*finished*/) { return true; };
  const int cells = std::max(std::popcount(subsets.dots), spot::kFewestCells);
  return [&meter, cells, work = static_cast<double>(work_of_pass(subsets)),
          last = Mask{0}](Mask finished) mutable {
    meter(static_cast<uint64_t>(work * static_cast<double>(finished - last) /
                                static_cast<double>(bit(cells))));
    last = finished % bit(cells);
    return true;
  };
}

// Calls visit(first word, words) for each piece of a plane.
template <class Visit>
void for_each_piece(const Plane& plane, const Meter& meter, Visit visit) {
  const size_t size = std::min(plane.words().size(), kPieceWords);
  for (size_t first = 0; first < plane.words().size(); first += size) {
    visit(first, plane.words().subspan(first, size));
    if (meter && (first + size) % (kPieceWords * kPiecesInReport) == 0) meter(0);
  }
}

}  // namespace

uint64_t Subsets::bytes() const {
  const int planes = kind == ValueKind::outcome ? 1 : planes_for_numbers(dots) + 2;
  return planes * bit(std::clamp(std::popcount(dots), spot::kFewestCells, 60) - 3);
}

// There is a pass for each number, up to the length of the longest game, and going through the
// planes takes half as long again.
uint64_t Subsets::work() const {
  if (kind == ValueKind::outcome) return work_of_pass(*this);
  const bool has_singles = std::any_of(moves.begin(), moves.end(), std::has_single_bit<Mask>);
  const int longest_game = std::popcount(dots) / (has_singles ? 1 : 2);
  return work_of_pass(*this) * (2 + 3 * longest_game / 2);
}

Solution::Solution(const Subsets& subsets, const Meter& meter, const spot::Kernel& kernel)
    : dots_(subsets.dots), kind_(subsets.kind), normal_play_(subsets.normal_play) {
  Cube cube(subsets.moves, dots_, kernel, metered(subsets, meter));
  order_ = cube.order();
  for (int i = kind_ == ValueKind::outcome ? 1 : planes_for_numbers(dots_); i > 0; --i)
    planes_.emplace_back(cube.cells());
  if (kind_ == ValueKind::outcome) cube.solve(planes_[0], {false, !normal_play_});
  if (kind_ == ValueKind::grundy) solve_grundy(cube, meter);
  if (kind_ == ValueKind::distance) solve_distances(cube, meter);
}

Value Solution::value(Mask position) const {
  const Mask index = permute(order_, position);
  int number = 0;
  for (size_t i = 0; i < planes_.size(); ++i) number |= planes_[i].has(index) ? 1 << i : 0;
  return numbered_value(kind_, normal_play_, kind_ == ValueKind::outcome ? 1 - number : number);
}

void Solution::flip_number(unsigned number, size_t first, std::span<const uint64_t> positions) {
  for_each_bit(number & low_bits(std::ssize(planes_)), [&](int plane) {
    uint64_t* const words = &planes_[plane].words()[first];
    for (size_t i = 0; i < positions.size(); ++i) words[i] ^= positions[i];
  });
}

// The positions with a value are those that are lost once all with a lower value count as won.
void Solution::solve_grundy(Cube& cube, const Meter& meter) {
  Plane lower(cube.cells()), layer(cube.cells());
  for (uint64_t grundy = 0, open = 1; open != 0; ++grundy) {
    cube.solve(layer, {grundy != 0, grundy == 0 && !normal_play_});
    open = 0;
    for_each_piece(layer, meter, [&](size_t first, std::span<uint64_t> words) {
      flip_number(grundy, first, words);
      uint64_t* const done = &lower.words()[first];
      uint64_t left = 0;
      for (size_t i = 0; i < words.size(); ++i) left |= ~(words[i] = done[i] |= words[i]);
      open |= left;
    });
  }
}

// A position is in every other layer up to its distance, and then stays in or out. Those known to
// be won stay out, which takes care of the ones that are stuck in misere play.
void Solution::solve_distances(Cube& cube, const Meter& meter) {
  Plane next(cube.cells()), last(cube.cells());
  if (normal_play_) std::ranges::fill(last.words(), ~uint64_t{0});
  if (!normal_play_) cube.add_stuck(next);
  for (uint64_t distance = 0, open = 1; open != 0; ++distance) {
    cube.add_predecessors(last, next);
    const bool may_be_lost =
        numbered_value(kind_, normal_play_, static_cast<int>(distance)).outcome == CROSSDOT_WIN;
    open = 0;
    for_each_piece(next, meter, [&](size_t first, std::span<uint64_t> words) {
      uint64_t* const before = &last.words()[first];
      uint64_t changed[kPieceWords], any = 0;
      for (size_t i = 0; i < words.size(); ++i) {
        const uint64_t layer = ~words[i];
        any |= changed[i] = layer ^ before[i];
        words[i] = ~(may_be_lost ? layer : before[i]);
        before[i] = layer;
      }
      if (any != 0) flip_number(distance ^ (distance + 1), first, {changed, words.size()});
      open |= any;
    });
  }
}

// A pass finishes the indices in ascending order, so each answer is taken before it is overwritten.
std::vector<Value> solve_in_place(const Subsets& subsets, std::span<const Mask> asked,
                                  size_t decisive, const Meter& meter, const spot::Kernel& kernel) {
  const int below = std::popcount(subsets.dots) - 1;
  Plane half(below);
  std::vector<std::pair<Mask, size_t>> waiting;  // an index and its place, the next one last
  std::vector<Value> values(asked.size(), kUnknown);
  Cube::Progress count = metered(subsets, meter);
  Cube cube(subsets.moves, subsets.dots, kernel, [&](Mask finished) {
    bool is_decided = false;
    for (; !waiting.empty() && waiting.back().first < finished; waiting.pop_back()) {
      const auto [index, place] = waiting.back();
      const bool is_lost = half.has(index & low_bits(below));
      values[place] = {is_lost ? CROSSDOT_LOSS : CROSSDOT_WIN};
      is_decided = is_decided || (is_lost && place < decisive);
    }
    return count(finished) && !is_decided;
  });
  for (const Mask position : asked)
    waiting.emplace_back(permute(cube.order(), position), waiting.size());
  std::sort(waiting.begin(), waiting.end(), std::greater());
  cube.solve_in_place(half, !subsets.normal_play);
  return values;
}

}  // namespace crossdot
