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

// Tries each turn of each piece with its first cell on 64 dots at once, a bit for each. A step
// leads from the first cell of a turn to another, and many turns share it.
void join_pieces(const Board& dots, const OwnMoves& own, Groups& groups) {
  struct Step {
    int next = 0;  // the first dot that it may still lead to
    uint64_t lands = 0, taken = 0;
    int ends[64] = {};
  };
  std::map<Cell, Step> steps;
  std::vector<std::vector<Step*>> turns;
  for (const OwnMoves::Entry& piece : own.entries) {
    for (const std::vector<Cell>& cells : turns_of(piece.cells, dots.lattice)) {
      turns.emplace_back();
      for (const Cell by : cells) turns.back().push_back(&steps[by]);
    }
  }
  for (int first = 0; first < dots.size(); first += 64) {
    for (auto& [by, step] : steps) {
      step.lands = step.taken = 0;
      for (int at = 0; at < std::min(64, dots.size() - first); ++at) {
        const Cell from = dots.cells[first + at], to{from.column + by.column, from.row + by.row};
        while (step.next < dots.size() && dots.cells[step.next] < to) ++step.next;
        if (step.next < dots.size() && dots.cells[step.next] == to) step.lands |= bit(at);
        step.ends[at] = step.next;
      }
    }
    for (const std::vector<Step*>& turn : turns) {
      uint64_t fits = ~uint64_t{0};
      for (size_t at = 0; at < turn.size() && fits != 0; ++at) fits &= turn[at]->lands;
      for (size_t at = 0; at < turn.size() && fits != 0; ++at) turn[at]->taken |= fits;
    }
    for (const auto& [by, step] : steps) {
      for (uint64_t left = step.taken; left != 0; left &= left - 1) {
        const int at = std::countr_zero(left), ends[] = {first + at, step.ends[at]};
        groups.join(ends);
      }
    }
  }
}

}  // namespace

std::vector<Board> split_into_parts(const Board& dots, const Rules& rules) {
  Groups groups(dots.size());
  for (const Direction& direction : kDirections) {
    if ((rules.directions & direction.flag) != 0)
      join_stretches(dots, rules, direction.step, groups);
  }
  const bool pieces = rules.own && rules.own->are_pieces;
  if (pieces) join_pieces(dots, *rules.own, groups);
  for (size_t i = 0; rules.own && !pieces && i < rules.own->entries.size(); ++i) {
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
