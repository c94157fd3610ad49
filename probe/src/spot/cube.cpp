#include "spot/cube.h"

#include <algorithm>

#include "spot/working_order.h"

namespace crossdot::spot {
namespace {

// Progress is told after so many positions, which take about 0.1 ms, or as long if they are only
// gathered.
constexpr Mask kReport = bit(20), kSweepReport = bit(23);
// The heap keeps what each thread has freed, so larger planes go back to the system at once.
constexpr size_t kFewestMappedWords = 1 << 14, kHugePage = 2 << 20;

constexpr size_t words_in(int cells) { return bit(cells - kWordCells); }
constexpr size_t kMostLeafWords = words_in(kMostLaneCells + kMostLeafCells);

}  // namespace

Plane::Plane(int cells) {
  if (bit(cells) / 8 > SIZE_MAX / 2) throw std::bad_alloc();
  const size_t size = words_in(cells);
  constexpr size_t kLine = kMarginWords * sizeof(uint64_t);
  if (size >= kFewestMappedWords) {
    // Linux aligns a mapping to huge pages only if its size is a multiple of theirs.
    const size_t bytes = size * sizeof(uint64_t), margin = bytes < kHugePage ? kLine : kHugePage;
    mapped_ = std::make_unique<LargeBuffer>(margin + bytes);
    words_ = {reinterpret_cast<uint64_t*>(mapped_->data() + margin), size};
    return;
  }
  small_.resize(size + 2 * kMarginWords);
  void* start = &small_[kMarginWords];
  size_t room = kLine;
  words_ = {static_cast<uint64_t*>(std::align(kLine, 1, start, room)), size};
}

Cube::Cube(std::span<const Mask> moves, Mask dots, const Kernel& kernel, Progress progress)
    : kernel_(kernel),
      progress_(std::move(progress)),
      cells_(std::max(std::popcount(dots), kFewestCells)),
      leaf_cells_(std::min(cells_, kernel.lane_cells + kMostLeafCells)) {
  for (const Mask move : moves) {
    if (contains(dots, move)) moves_.push_back(move);
  }
  order_ = working_order(moves_, dots);
  for (Mask& move : moves_) move = permute(order_, move);
  std::sort(moves_.begin(), moves_.end());
  fitting_.resize(moves_.size());
  list_leaf();
}

std::span<const Mask> Cube::moves_below(int cells) const {
  return {moves_.begin(), std::lower_bound(moves_.begin(), moves_.end(), bit(cells))};
}

void Cube::list_leaf() {
  const int lane = kernel_.lane_cells;
  const std::span<const Mask> inside = moves_below(lane);
  leaf_.has_singles =
      std::count_if(inside.begin(), inside.end(), std::has_single_bit<Mask>) == lane;
  for (const Mask move : inside) {
    if (!leaf_.has_singles || !std::has_single_bit(move)) leaf_.inside.push_back(move);
  }
  const std::span<const Mask> across = moves_below(leaf_cells_).subspan(inside.size());
  for (int layer = 0; layer <= leaf_cells_ - lane; ++layer) {
    for_each_combination(leaf_cells_ - lane, layer, [&](Mask vector) {
      for (const Mask move : across) {
        if (contains(vector, move >> lane))
          (move % bit(lane) == 0 ? leaf_.plain : leaf_.lifted).push_back(move);
      }
      leaf_.vectors.push_back({static_cast<uint32_t>(vector * words_in(lane)),
                               static_cast<uint32_t>(leaf_.plain.size()),
                               static_cast<uint32_t>(leaf_.lifted.size()), false});
    });
    leaf_.vectors.back().ends_layer = true;
  }
}

// From the top down, since a leaf reads only itself and lower ones.
void Cube::solve_in_place(Plane& half, bool stuck_is_won) {
  if (!solve(half, 0, {false, stuck_is_won})) return;
  std::vector<Mask> across(moves_.begin() + std::ssize(moves_below(cells_ - 1)), moves_.end());
  for (Mask& move : across) move -= half.size();
  alignas(64) uint64_t leaf[kMostLeafWords];
  for (Mask first = half.size(); first != 0;) {
    first -= bit(leaf_cells_);
    gather(across, half, first, leaf, true);
    std::copy_n(leaf, words_in(leaf_cells_), &half.words()[first / 64]);
    if (first % kSweepReport == 0) progress_(half.size());
  }
  solve(half, half.size(), {true, stuck_is_won});
}

// The plane holds the indices from `start` on. Each leaf gathers from those before it.
bool Cube::solve(Plane& plane, Mask start, Won won) {
  const std::span<const Mask> across =
      moves_below(std::countr_zero(plane.size())).subspan(moves_below(leaf_cells_).size());
  for (Mask first = 0; first < plane.size();) {
    uint64_t* const leaf = &plane.words()[first / 64];
    gather(across, plane, first, leaf, !won.marked);
    if (won.stuck) add_stuck(leaf, start + first);
    kernel_.settle(leaf_, leaf);
    first += bit(leaf_cells_);
    if (first % std::min(kReport, plane.size()) == 0 && !progress_(start + first)) return false;
  }
  return true;
}

void Cube::gather(std::span<const Mask> moves, const Plane& after, Mask first, uint64_t* leaf,
                  bool replace) {
  const Mask missing = ~(first | low_bits(leaf_cells_));
  size_t count = 0;
  for (const Mask move : moves) {
    fitting_[count] = move;
    count += (move & missing) == 0 ? 1 : 0;
  }
  kernel_.gather({fitting_.data(), count}, &after.words()[first / 64], leaf, words_in(leaf_cells_),
                 replace);
}

void Cube::add_predecessors(const Plane& after, Plane& before) {
  for (Mask first = 0; first < after.size();) {
    gather(moves_, after, first, &before.words()[first / 64], false);
    first += bit(leaf_cells_);
    if (first % std::min(kReport, after.size()) == 0) progress_(first);
  }
}

void Cube::add_stuck(Plane& plane) const {
  for (Mask first = 0; first < bit(cells_); first += bit(leaf_cells_))
    add_stuck(&plane.words()[first / 64], first);
}

// In most leaves some move takes only dots that all their positions have.
void Cube::add_stuck(uint64_t* leaf, Mask first) const {
  const auto is_always_there = [&](Mask move) { return contains(first, move); };
  const auto from = std::lower_bound(moves_.begin(), moves_.end(), first & -first);
  if (std::any_of(from, moves_.end(), is_always_there)) return;

  const size_t size = words_in(leaf_cells_);
  uint64_t movable[kMostLeafWords] = {};
  for (const Mask move : moves_) {
    if (contains(first | low_bits(leaf_cells_), move))
      movable[move / 64 % size] |= kHolding[move % 64];
  }
  for (size_t step = 1; step < size; step *= 2) {
    for (size_t at = step; at < size; at = (at + 1) | step) movable[at] |= movable[at - step];
  }
  for (size_t at = 0; at < size; ++at) leaf[at] |= ~movable[at];
}

}  // namespace crossdot::spot
