// A dot game with no table, whose positions are worked out when they are asked for.
#include <algorithm>
#include <map>

#include "engine/ways.h"

namespace crossdot {
namespace {

// About a fifth of a second for the outcomes of 29 dots, and twice that for the other values of 25.
constexpr uint64_t quick_solve(ValueKind kind) {
  return kind == ValueKind::outcome ? 1'250'000 : 2'500'000;
}

// So few dots are solved at once in any game. Among them are those that a win in one move leaves.
constexpr int kFewDots = 12;

class OpenGame : public ValueSource {
 public:
  OpenGame(const Game& played, const Limits& limits,
           std::function<Answer(const Board&, Wanted)> answer)
      : ValueSource(std::make_shared<const Game>(played)),
        answer_(std::move(answer)),
        shortest_(shortest_moves(game().rules, game().masks)),
        most_work_(std::clamp(limits.effort, kSmallSolve, quick_solve(played.rules.value))),
        memory_(limits.memory),
        knows_all_(is_quick(game().start())),
        solver_(game(), limits.memory, knows_all_) {}

  bool knows_all() const override { return knows_all_; }

  std::vector<Value> values(std::span<const uint64_t> positions) const override {
    checked_dots(positions);
    if (knows_all_) return solver_.values(positions);
    const std::vector<Mask> live = live_in(positions);
    std::vector<Value> values = solved(live, [&](Mask dots) { return is_quick(dots); });
    for (size_t i = 0; i < live.size(); ++i) {
      if (values[i] == kUnknown) values[i] = answer(live[i], Wanted::value).value;
      if (values[i] == kUnknown) break;
    }
    return values;
  }

  std::vector<Value> successor_values(uint64_t position, std::span<const uint64_t> successors,
                                      Wanted wanted) const override {
    if (knows_all_) return solver_.values(successors);
    const Mask dots = live_dots(shortest_, position);
    const std::vector<Mask> live = live_in(successors);
    if (is_quick(dots) || are_quick(live)) return solver_.values(live);

    std::vector<Value> values =
        solved(live, [&](Mask few) { return std::popcount(few) <= kFewDots && is_quick(few); });
    // Only the fastest win is the best.
    if (game().rules.value == ValueKind::distance) wanted = Wanted::all_moves;
    const auto is_lost = [](Value value) { return value.outcome == CROSSDOT_LOSS; };
    if (wanted == Wanted::best_move && std::any_of(values.begin(), values.end(), is_lost))
      return values;
    Answer found = answer(dots, wanted);
    if (found.best_move) found.moves.push_back(*found.best_move);
    std::map<Mask, Value> known;
    for (const CellMove& move : found.moves)
      known.emplace(position ^ mask_of(game().board.lay(move.cells)), value_after(move.value));
    for (size_t i = 0; i < values.size(); ++i) {
      const auto entry = known.find(successors[i]);
      if (values[i] == kUnknown && entry != known.end()) values[i] = entry->second;
      if (values[i] == kUnknown && is_lost(found.value)) values[i] = {CROSSDOT_WIN};
    }
    return values;
  }

  std::vector<Value> reply_values(uint64_t position,
                                  std::span<const uint64_t> replies) const override {
    if (knows_all_) return solver_.values(replies);
    const Mask dots = live_dots(shortest_, position);
    if (!is_quick(dots)) return std::vector(replies.size(), kUnknown);
    solver_.prepare(dots);
    std::vector<Mask> within(replies.begin(), replies.end());
    for (Mask& reply : within) reply &= dots;
    return solver_.values(within);
  }

 private:
  bool is_quick(Mask dots) const {
    const Subsets subsets = subsets_of(game(), dots);
    return subsets.bytes() <= memory_ && subsets.work() <= most_work_;
  }

  // Whether some positions are quick even together. Each dot less halves the work.
  bool are_quick(std::span<const Mask> subsets) const {
    uint64_t work = 0;
    Mask largest = 0;
    for (const Mask each : subsets) {
      if (std::popcount(each) > std::popcount(largest)) largest = each;
    }
    const uint64_t most = subsets_of(game(), largest).work();
    for (const Mask each : subsets) work += most >> (std::popcount(largest) - std::popcount(each));
    return is_quick(largest) && work <= most_work_;
  }

  std::vector<Mask> live_in(std::span<const uint64_t> positions) const {
    std::vector<Mask> live(positions.begin(), positions.end());
    for (Mask& position : live) position = live_dots(shortest_, position);
    return live;
  }

  template <class Test>
  std::vector<Value> solved(std::span<const Mask> positions, Test is_solved) const {
    std::vector<Value> values(positions.size(), kUnknown);
    fill_in(
        values, positions, [&](size_t i) { return is_solved(positions[i]); },
        [&](const auto& some) { return solver_.values(some); });
    return values;
  }

  Answer answer(Mask dots, Wanted wanted) const {
    Answer found;
    solver_.lend_memory([&] { found = answer_(board_of_dots(game().board, dots), wanted); });
    return found;
  }

  std::function<Answer(const Board&, Wanted)> answer_;
  std::vector<Mask> shortest_;
  uint64_t most_work_, memory_;
  bool knows_all_;
  mutable SpotSolver solver_;
};

}  // namespace

SourcePtr open_game(const Game& game, const Limits& limits,
                    std::function<Answer(const Board&, Wanted)> answer) {
  return std::make_shared<OpenGame>(game, limits, std::move(answer));
}

}  // namespace crossdot
