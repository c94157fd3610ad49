// The search over parts: the exact value of a position of any dot game, or word that it is out of
// reach. The same questions in the same order get the same answers on any machine.
#pragma once

#include <memory>
#include <variant>

#include "game/rules.h"
#include "search/budget.h"

namespace crossdot::search {

class Prover;

// For the user.
const char* why_unknown(Limit limit);

// For one thread at a time. Each question makes use of what earlier ones taught it.
class Search {
 public:
  // It takes memory as it needs it, up to about `max_bytes`, and then forgets what was least work.
  Search(Rules rules, uint64_t max_bytes);
  ~Search();

  // The cells of the boards, which may be any number, are the dots. No move joins two boards, and
  // in normal play a Nim heap may lie beside them. Throws only if it is cancelled or the system has
  // no memory.
  std::variant<Value, Limit> value(std::span<const Board> dots, Budget& budget, ValueKind kind,
                                   int heap = 0);

  // The memory that it holds, and a way to free that.
  uint64_t bytes() const;
  void forget();

 private:
  Value normal_value(std::span<const Board> parts, Budget& budget, ValueKind kind, int heap);
  Value misere_value(std::span<const Board> parts, Budget& budget, ValueKind kind);
  void start_afresh();

  Rules rules_;
  uint64_t max_bytes_;
  std::unique_ptr<Prover> prover_;
};

}  // namespace crossdot::search
