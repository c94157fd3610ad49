// A dot game with no table, whose positions are solved when they are asked for.
#include <algorithm>

#include "values/ways.h"

namespace crossdot {
namespace {

// Whatever the memory, since a solve of more dots takes minutes.
constexpr int kMostDots = 36;
// The dots whose outcomes, or whose other values, take a slow processor about half a second.
constexpr int kQuickDots = 28, kQuickNumberedDots = 24;

// The most dots up to which all these positions take no more work than one solve of `reach` dots.
int affordable_dots(std::span<const Mask> positions, int reach) {
  Mask all = 0;
  std::array<double, kMaxCells + 1> solves{};
  for (const Mask position : positions) {
    all |= position;
    ++solves[std::popcount(position)];
  }
  if (std::popcount(all) <= reach) return reach;
  double work = 0;
  for (int dots = 0; dots <= reach; ++dots) {
    work += solves[dots] * static_cast<double>(bit(dots));
    if (work > static_cast<double>(bit(reach))) return dots - 1;
  }
  return reach;
}

class OnTheSpot : public ValueSource {
 public:
  OnTheSpot(const Game& game, size_t bytes)
      : ValueSource(game),
        solver_(this->game(), bytes),
        reach_(std::min(solver_.most_dots(), kMostDots)) {}

  bool knows_all() const override { return game().cells() <= reach_; }

  std::vector<Value> values(std::span<const uint64_t> positions, Effort effort) const override {
    checked_dots(positions);
    if (knows_all()) return solver_.values(positions);
    std::vector<Mask> live(positions.begin(), positions.end());
    for (Mask& position : live) position = live_dots(game().masks, position);
    const int quick = game().rules.value == ValueKind::outcome ? kQuickDots : kQuickNumberedDots;
    const bool is_quick = effort == Effort::quick || effort == Effort::at_hand;
    const int most = affordable_dots(live, is_quick ? std::min(reach_, quick) : reach_);
    std::vector<Value> values(live.size(), kUnknown);
    fill_in(
        values, live, [&](size_t i) { return std::popcount(live[i]) <= most; },
        [&](const auto& few) { return solver_.values(few); });
    return values;
  }

 private:
  mutable SpotSolver solver_;
  int reach_;
};

}  // namespace

SourcePtr spot_source(const Game& game, size_t bytes) {
  return std::make_shared<OnTheSpot>(game, bytes);
}

std::vector<Part> on_the_spot(const Question& question) {
  if (question.game == nullptr || question.rules.family != Family::dots ||
      question.board.size() > question.means.most_on_the_spot)
    return {};
  const SourcePtr source = spot_source(*question.game, question.means.solver_bytes);
  return question.whole(source->knows_all() ? source : nullptr);
}

}  // namespace crossdot
