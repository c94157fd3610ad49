#include "search/search.h"

#include <set>

#include "game/parts.h"
#include "search/prover.h"

namespace crossdot::search {
namespace {

// The largest first, so that the smaller ones can share their canvases.
std::vector<Board> parts_of(std::span<const Board> dots, const Rules& rules, Budget& budget) {
  std::vector<Board> parts;
  for (const Board& board : dots) {
    budget.spend(board.cells.size());
    for (Board& part : split_into_parts(board, rules)) parts.push_back(std::move(part));
  }
  std::stable_sort(parts.begin(), parts.end(),
                   [](const Board& one, const Board& other) { return one.size() > other.size(); });
  if (!parts.empty() && parts.front().size() > kMaxCells) throw GiveUp{Limit::cells};
  return parts;
}

int grundy_of(Prover& prover, std::span<const Term> sum, Budget& budget) {
  int heap = 0;
  while (!prover.is_lost(sum, heap, budget)) ++heap;
  return heap;
}

Value outcome(bool lost) { return {lost ? CROSSDOT_LOSS : CROSSDOT_WIN}; }

}  // namespace

const char* why_unknown(Limit limit) {
  switch (limit) {
    case Limit::effort:
      return "the search gave up at the end of its effort";
    case Limit::memory:
      return "the search has too little memory for so long a game";
    case Limit::cells:
      return "the search takes parts of at most 64 dots";
    case Limit::moves:
      return "the search takes parts of at most 65,535 different moves";
    case Limit::shapes:
      break;
  }
  return "in misere play the search cannot take so many different sprawling parts";
}

Search::Search(Rules rules, uint64_t max_bytes) : rules_(std::move(rules)), max_bytes_(max_bytes) {}

Search::~Search() = default;

bool Search::adopt(const Rules& rules) {
  rules_.value = rules.value;
  return rules_ == rules;
}

void Search::forget() {
  prover_.reset();
  prover_ = std::make_unique<Prover>(rules_.normal, max_bytes_);
}

std::variant<Value, Limit> Search::value(std::span<const Board> dots, Budget& budget) {
  for (;;) {
    try {
      const std::vector<Board> parts = parts_of(dots, rules_, budget);
      if (!prover_ || prover_->canvases() > kMaxCanvases / 2) forget();
      return rules_.normal ? normal_value(parts, budget) : misere_value(parts, budget);
    } catch (const GiveUp& stop) {
      return stop.limit;
    } catch (const OutOfNumbers&) {
      prover_.reset();
    } catch (const std::bad_alloc&) {
      prover_.reset();
      throw;
    }
  }
}

// Two equal parts cancel. An outcome needs the Grundy values of all the others but the hardest.
Value Search::normal_value(std::span<const Board> parts, Budget& budget) {
  std::set<Term> sum;
  int heap = 0;
  const auto reduce_to = [&](size_t kept) {
    for (; sum.size() > kept; sum.erase(sum.begin()))
      heap ^= grundy_of(*prover_, {&*sum.begin(), 1}, budget);
  };
  for (const Board& part : parts) {
    if (prover_->canvases() == kMaxCanvases) {
      reduce_to(0);
      forget();
    }
    const auto [place, is_new] = sum.insert(prover_->lay(part, rules_).value());
    if (!is_new) sum.erase(place);
  }
  reduce_to(rules_.value == ValueKind::grundy ? 0 : 1);
  if (rules_.value == ValueKind::grundy) return grundy_value(heap);
  return outcome(prover_->is_lost(std::vector(sum.begin(), sum.end()), heap, budget));
}

Value Search::misere_value(std::span<const Board> parts, Budget& budget) {
  std::vector<Term> sum;
  for (const Board& part : parts) {
    const std::optional<Term> term = prover_->lay(part, rules_);
    if (!term) throw GiveUp{Limit::shapes};
    sum.push_back(*term);
  }
  if (rules_.value == ValueKind::grundy) return grundy_value(grundy_of(*prover_, sum, budget));
  return outcome(prover_->is_lost(sum, 0, budget));
}

}  // namespace crossdot::search
