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
  std::array<double, format::kMaxCells + 1> solves{};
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
  OnTheSpot(const Game& game, const Means& means)
      : ValueSource(game),
        solver_(description(), means.solver_bytes),
        reach_(std::min(solver_.most_dots(), kMostDots)) {}

  bool knows_all() const override { return description().cells() <= reach_; }

  std::vector<Value> values(std::span<const uint64_t> positions, Effort effort) const override {
    checked_dots(positions);
    if (knows_all()) return solver_.values(positions);
    std::vector<Mask> live(positions.begin(), positions.end());
    for (Mask& position : live) position = live_dots(description().masks, position);
    const int quick = description().value == ValueKind::outcome ? kQuickDots : kQuickNumberedDots;
    const int most =
        affordable_dots(live, effort == Effort::full ? reach_ : std::min(reach_, quick));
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

SourcePtr spot_source(const Question& question) {
  if (question.game == nullptr || question.rules.family != Family::dots) return nullptr;
  return std::make_shared<OnTheSpot>(*question.game, question.means);
}

}  // namespace

std::vector<Part> on_the_spot(const Question& question) {
  if (question.board.size() > question.means.most_on_the_spot) return {};
  const SourcePtr source = spot_source(question);
  return question.whole(source && source->knows_all() ? source : nullptr);
}

std::vector<Part> late_in_the_game(const Question& question) {
  return question.whole(question.means.accepts_unknown ? spot_source(question) : nullptr);
}

}  // namespace crossdot
