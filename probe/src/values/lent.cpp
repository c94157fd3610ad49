// A solver of whole boards that the caller lends. It is sure but may be slow, so the search gets a
// small share of its time first, and a wrong choice between them costs little.
#include "values/ways.h"

namespace crossdot {
namespace {

// A tenth of the positions that the search visits in a second.
constexpr double kEffortForASecond = Searcher::kDefaultEffort / 600.0;

class SearchedOrSolved : public ValueSource {
 public:
  SearchedOrSolved(const Game& game, SourcePtr search, LentSolve lent)
      : ValueSource(game), search_(std::move(search)), lent_(std::move(lent)) {}

  bool searches() const override {
    const std::lock_guard lock(mutex_);
    return !solved_;
  }

  std::vector<Value> values(std::span<const uint64_t> positions, Effort effort) const override {
    const std::lock_guard lock(mutex_);
    if (!solved_) {
      std::vector<Value> found = search_->values(positions, effort);
      const auto has = [&](crossdot_outcome outcome) {
        return std::ranges::count(found, outcome, &Value::outcome) != 0;
      };
      if (!has(kUnknown.outcome) || (effort == Effort::until_lost && has(CROSSDOT_LOSS)))
        return found;
      solved_ = lent_.solve();
    }
    return solved_->values(positions, effort);
  }

 private:
  SourcePtr search_;
  LentSolve lent_;
  mutable std::mutex mutex_;
  mutable SourcePtr solved_;
};

}  // namespace

std::vector<Part> by_a_lent_solver(const Question& question) {
  const Means& means = question.means;
  if (!means.lent || question.game == nullptr || question.rules.family != Family::dots) return {};
  const std::optional<LentSolve> lent = means.lent(*question.game);
  if (!lent) return {};
  // In play, a move must not depend on what was asked before, so the choice is made once.
  if (means.scope == Scope::board && means.accepts_unknown) {
    const SourcePtr search = search_source(question, means.effort);
    std::vector<Mask> next = search->legal_moves(question.board.full());
    for (Mask& position : next) position ^= question.board.full();
    const bool suffices = std::ranges::count(search->values(next, Effort::quick), kUnknown) == 0;
    return question.whole(suffices ? search : lent->solve());
  }
  const auto share = static_cast<uint64_t>(lent->seconds * kEffortForASecond);
  return question.whole(std::make_shared<SearchedOrSolved>(
      *question.game, search_source(question, std::min(share, means.effort)), *lent));
}

}  // namespace crossdot
