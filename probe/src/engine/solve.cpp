#include "engine/solve.h"

#include <algorithm>

#include "values/moves.h"

namespace crossdot {
namespace {

class Solved : public ValueSource {
 public:
  Solved(const GamePtr& game, Mask dots, const Meter& meter)
      : ValueSource(game), solution_(subsets_of(*game, dots), meter) {}

  bool knows_all() const override { return solution_.dots() == game().start(); }

  std::vector<Value> values(std::span<const uint64_t> positions) const override {
    std::vector<Value> all(positions.size(), kUnknown);
    for (size_t i = 0; i < all.size(); ++i) {
      if (contains(solution_.dots(), positions[i])) all[i] = solution_.value(positions[i]);
    }
    return all;
  }

 private:
  Solution solution_;
};

// Knows a position, its successors, and the replies that a best try weighs.
class SolvedInPlace : public ValueSource {
 public:
  SolvedInPlace(const GamePtr& game, Mask dots, Wanted wanted, const Meter& meter)
      : ValueSource(game) {
    std::vector<Mask> asked = game->successors(dots);
    const size_t successors = asked.size();
    if (wanted != Wanted::value) {
      for (const std::vector<Mask>& replies : replies_to_weigh(*game, dots, asked))
        asked.insert(asked.end(), replies.begin(), replies.end());
    }
    asked.push_back(dots);
    std::vector<Value> values = solve_in_place(subsets_of(*game, dots), asked,
                                               wanted == Wanted::all_moves ? 0 : successors, meter);
    if (values.back() == kUnknown) values.back() = {CROSSDOT_WIN};
    for (size_t i = 0; i < asked.size(); ++i) {
      if (i < successors || asked[i] == dots || values.back().outcome == CROSSDOT_LOSS)
        outcomes_.emplace_back(asked[i], values[i].outcome);
    }
    std::sort(outcomes_.begin(), outcomes_.end());
  }

  bool knows_all() const override { return false; }

  std::vector<Value> values(std::span<const uint64_t> positions) const override {
    std::vector<Value> all(positions.size(), kUnknown);
    for (size_t i = 0; i < all.size(); ++i) {
      const auto found =
          std::lower_bound(outcomes_.begin(), outcomes_.end(), std::pair(positions[i], 0));
      if (found != outcomes_.end() && found->first == positions[i]) all[i] = {found->second};
    }
    return all;
  }

 private:
  std::vector<std::pair<Mask, crossdot_outcome>> outcomes_;
};

}  // namespace

std::optional<Solve> solve_on_the_spot(const GamePtr& game, Mask position, Wanted wanted,
                                       uint64_t memory) {
  const Subsets subsets = subsets_of(*game, position);
  const uint64_t work = subsets.work(), bytes = subsets.bytes();
  const bool can_halve =
      subsets.kind == ValueKind::outcome && std::popcount(position) >= kFewestInPlace;
  if (bytes <= memory && (!can_halve || work + work_for_memory(bytes) <= kSmallSolve)) {
    return Solve{work + work_for_memory(bytes), bytes, [=](const Meter& meter) {
                   return std::make_shared<Solved>(game, position, meter);
                 }};
  }
  if (!can_halve || bytes / 2 > memory) return std::nullopt;
  return Solve{work + work_for_memory(bytes / 2), bytes / 2,
               [=](const Meter& meter) {
                 return std::make_shared<SolvedInPlace>(game, position, wanted, meter);
               },
               wanted != Wanted::all_moves};
}

}  // namespace crossdot
