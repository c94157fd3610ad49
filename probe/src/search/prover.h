// Decides whether a sum of parts, with a Nim heap beside it, is lost (Lemoine and Viennot, "Nimbers
// are inevitable"). Exactly one heap makes it so, and its size is the Grundy value, in misere play
// too. docs/solver.md has the method.
#pragma once

#include "search/sums.h"

namespace crossdot::search {

// Its calls throw GiveUp or OutOfNumbers. What it has learnt until then stays true.
class Prover {
 public:
  Prover(bool normal, uint64_t max_bytes);
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;

  // The shape of a part of up to 64 cells. Nothing if it needs one canvas too many.
  std::optional<Term> lay(const Board& part, const Rules& rules, Budget& budget);
  size_t canvases() const { return canvases_.size(); }

  uint64_t bytes() const { return memory_.bytes() + stack_bytes(); }

  // In normal play the sum has one part at most.
  bool is_lost(std::span<const Term> sum, int heap, Budget& budget);

 private:
  // A sum that a move leads to. In normal play its key is its one part.
  struct Child {
    Key key;
    int heap;
    int cost = 0;      // the cheapest is tried first
    size_t moved = 0;  // the place in `terms_` of the part that the move changes, or kHeapMove
    Mask after = 0;    // the dots, the name or the heap that the move leaves
  };

  // A sum being searched. The last node has the last of `terms_`, and its untried children are the
  // last of `children_`. They are not on the call stack, since a sum may have any number of parts.
  struct Node {
    Key key;
    int heap;
    size_t terms, children;  // where they begin
    uint64_t spent;          // before it
    uint32_t excluded = 0;   // Grundy values that its moves show it not to have
  };

  static constexpr size_t kHeapMove = SIZE_MAX;

  uint64_t stack_bytes() const;
  uint32_t recall(Key key) const;
  int grundy(Key part);
  bool search(const Child& root, size_t first_term);
  bool open(const Child& sum, size_t first_term);
  void close(bool won);
  bool list_children(Node& node);
  template <class Visit>
  bool any_move(const Node& node, Visit visit);
  Child normal_child(const Node& node, size_t moved, Mask after);
  Child misere_child(const Node& node, size_t moved, Mask after);

  bool normal_;
  uint64_t max_bytes_;
  Memory memory_;
  std::vector<Canvas> canvases_;
  std::optional<Sums> sums_;  // in misere play

  Budget* budget_ = nullptr;
  std::vector<Node> nodes_;
  std::vector<Term> terms_;
  std::vector<Child> children_;
  std::vector<Mask> afters_;
};

}  // namespace crossdot::search
