#include "search/search.h"

#include <set>

#include "game/parts.h"
#include "search/prover.h"

namespace crossdot::search {
namespace {

// Each turn of each piece is tried on each dot.
uint64_t work_to_split(const Board& dots, const Rules& rules) {
  const uint64_t pieces = rules.own ? rules.own->entries.size() : 0;
  return dots.cells.size() + pieces * (rules.shifts() ? 64 + dots.cells.size() / 16 : 1);
}

// The largest first, so that the smaller ones can share their canvases.
std::vector<Board> parts_of(std::span<const Board> dots, const Rules& rules, Budget& budget) {
  std::vector<Board> parts;
  for (const Board& board : dots) {
    budget.spend(work_to_split(board, rules));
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
    case Limit::distances:
      return "the search finds no distances";
    case Limit::shapes:
      break;
  }
  return "in misere play the search cannot take so many different sprawling parts";
}

Search::Search(Rules rules, uint64_t max_bytes) : rules_(std::move(rules)), max_bytes_(max_bytes) {}

Search::~Search() = default;

uint64_t Search::bytes() const { return prover_ ? prover_->bytes() : 0; }

void Search::forget() { prover_.reset(); }

void Search::start_afresh() {
  forget();
  prover_ = std::make_unique<Prover>(rules_.normal, max_bytes_);
}

std::variant<Value, Limit> Search::value(std::span<const Board> dots, Budget& budget,
                                         ValueKind kind, int heap) {
  if (kind == ValueKind::distance) return Limit::distances;
  for (;;) {
    try {
      const std::vector<Board> parts = parts_of(dots, rules_, budget);
      if (!prover_ || prover_->canvases() > kMaxCanvases / 2) start_afresh();
      return rules_.normal ? normal_value(parts, budget, kind, heap)
                           : misere_value(parts, budget, kind);
    } catch (const GiveUp& stop) {
      return stop.limit;
    } catch (const OutOfNumbers&) {
      forget();
    } catch (const std::bad_alloc&) {
      forget();
      throw;
    }
  }
}

// Two equal parts cancel. An outcome needs the Grundy values of all the others but the hardest.
Value Search::normal_value(std::span<const Board> parts, Budget& budget, ValueKind kind, int heap) {
  std::set<Term> sum;
  const auto reduce_to = [&](size_t kept) {
    for (; sum.size() > kept; sum.erase(sum.begin()))
      heap ^= grundy_of(*prover_, {&*sum.begin(), 1}, budget);
  };
  for (const Board& part : parts) {
    if (prover_->canvases() == kMaxCanvases) {
      reduce_to(0);
      start_afresh();
    }
    const auto [place, is_new] = sum.insert(prover_->lay(part, rules_, budget).value());
    if (!is_new) sum.erase(place);
  }
  reduce_to(kind == ValueKind::grundy ? 0 : 1);
  if (kind == ValueKind::grundy) return grundy_value(heap);
  return outcome(prover_->is_lost(std::vector(sum.begin(), sum.end()), heap, budget));
}

Value Search::misere_value(std::span<const Board> parts, Budget& budget, ValueKind kind) {
  std::vector<Term> sum;
  for (const Board& part : parts) {
    const std::optional<Term> term = prover_->lay(part, rules_, budget);
    if (!term) throw GiveUp{Limit::shapes};
    sum.push_back(*term);
  }
  if (kind == ValueKind::grundy) return grundy_value(grundy_of(*prover_, sum, budget));
  return outcome(prover_->is_lost(sum, 0, budget));
}

}  // namespace crossdot::search
