#include "game/parts.h"

#include <algorithm>
#include <map>

#include "game/own_moves.h"

namespace crossdot {
namespace {

// Sets of dots, each a tree whose root is its first dot.
class Groups {
 public:
  static constexpr int kNone = -1;

  explicit Groups(int dots) : parents_(dots, kNone) {}

  int first_of(int dot) {
    while (parents_[dot] != kNone && parents_[dot] != dot)
      dot = parents_[dot] = parents_[parents_[dot]];
    return parents_[dot];
  }

  void join(std::span<const int> dots) {
    for (const int dot : dots) {
      if (parents_[dot] == kNone) parents_[dot] = dot;
      const int one = first_of(dots.front()), other = first_of(dot);
      parents_[std::max(one, other)] = std::min(one, other);
    }
  }

 private:
  std::vector<int> parents_;
};

// Listing the moves would take too long with gaps. But a stretch that is long enough for a move is
// joined from end to end by its moves, unless these are single dots.
void join_stretches(const Board& dots, const Rules& rules, Cell step, Groups& groups) {
  const auto finish = [&](std::vector<int>& stretch) {
    if (std::ssize(stretch) >= rules.min_run && rules.max_run != 1) groups.join(stretch);
    stretch.clear();
  };
  std::map<int64_t, std::vector<int>> stretches;  // the latest of each line
  for (int dot = 0; dot < dots.size(); ++dot) {
    const auto [column, row] = dots.cells[dot];
    std::vector<int>& stretch = stretches[int64_t{column} * step.row - int64_t{row} * step.column];
    if (!rules.gaps && !stretch.empty() &&
        dots.cells[stretch.back()] != Cell{column - step.column, row - step.row})
      finish(stretch);
    stretch.push_back(dot);
    if (rules.min_run == 1) groups.join({&dot, 1});
  }
  for (auto& line : stretches) finish(line.second);
}

}  // namespace

std::vector<Board> split_into_parts(const Board& dots, const Rules& rules) {
  Groups groups(dots.size());
  for (const Direction& direction : kDirections) {
    if ((rules.directions & direction.flag) != 0)
      join_stretches(dots, rules, direction.step, groups);
  }
  for (size_t i = 0; rules.own && i < rules.own->entries.size(); ++i) {
    for_each_placement(dots, *rules.own, rules.own->entries[i],
                       [&](std::span<const int> move) { groups.join(move); });
  }

  std::vector<Board> parts;
  std::vector<size_t> part_of(dots.cells.size());  // a first dot
  for (int dot = 0; dot < dots.size(); ++dot) {
    const int first = groups.first_of(dot);
    if (first == dot) {
      part_of[dot] = parts.size();
      parts.push_back({dots.name, dots.lattice, {}});
    }
    if (first != Groups::kNone) parts[part_of[first]].cells.push_back(dots.cells[dot]);
  }
  return parts;
}

}  // namespace crossdot
