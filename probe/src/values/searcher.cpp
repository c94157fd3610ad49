#include "values/searcher.h"

namespace crossdot {

// The positions take turns, with an effort that grows by this factor in each round, so that a hard
// one cannot starve an easy one. What a turn has learnt is kept for the next.
constexpr uint64_t kFirstTurn = 1024, kGrowth = 4;

void Searcher::fill(std::span<Value> values, const Wanted& wanted, Allowance& allowance) {
  std::vector<size_t> open;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i] == kUnknown) open.push_back(i);
    if (values[i].outcome == CROSSDOT_LOSS && wanted.until_lost) return;
  }
  Shared& shared = shared_.get();
  const std::lock_guard lock(shared.mutex);
  if (!shared.search || !shared.search->adopt(wanted.rules))
    shared.search.emplace(wanted.rules, bytes_);

  const auto report = [&](uint64_t done, uint64_t /*of_turn*/) {
    return !progress_ ||
           progress_(std::min(allowance.spent + done, allowance.total), allowance.total);
  };
  const uint64_t look = kFirstTurn + kGrowth * wanted.most_dots;
  for (uint64_t turn = look; !open.empty(); turn = std::min(turn, UINT64_MAX / kGrowth) * kGrowth) {
    std::vector<size_t> still_open;
    for (const size_t i : open) {
      const uint64_t left = allowance.total - std::min(allowance.spent, allowance.total);
      const bool is_granted =
          turn == look && allowance.grants_a_look && allowance.spent / 2 < allowance.total;
      if (left == 0 && !is_granted) return;
      search::Budget budget(is_granted         ? look
                            : open.size() == 1 ? left
                                               : std::min(turn, left),
                            report);
      const auto found = shared.search->value(wanted.dots(i), budget);
      allowance.spent += budget.spent();
      if (const Value* value = std::get_if<Value>(&found)) {
        values[i] = *value;
        if (value->outcome == CROSSDOT_LOSS && wanted.until_lost) return;
      } else if ((limit_ = std::get<search::Limit>(found)) == search::Limit::effort) {
        still_open.push_back(i);
      }
    }
    open = std::move(still_open);
  }
}

}  // namespace crossdot
