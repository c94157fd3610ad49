#include "search/prover.h"

#include <tuple>

namespace crossdot::search {
namespace {

// What is known of a sum: its Grundy value with this flag, or else a bit for each that it has not.
constexpr int kExcludable = Memory::kDataBits - 1;
constexpr uint32_t kExact = bit(kExcludable);

constexpr uint32_t excluding(int value) { return value < kExcludable ? bit(value) : 0; }
constexpr bool known_lost(uint32_t known, int heap) { return known == (kExact | heap); }
constexpr bool is_settled(uint32_t known, int heap) {
  return (known & (kExact | excluding(heap))) != 0;
}

// On the scale of Canvas::cost. To lose with a heap, a sum must first win with each smaller one.
// But with each value ruled out, it is likelier to lose, and more of its tree is remembered.
constexpr int cost_of_heap(uint32_t known, int heap) {
  return 2 * (count_dots(~known & low_bits(heap)) - count_dots(known));
}

// A child is looked up after this many more are made, by when its entry has come from memory.
constexpr size_t kLag = 2;

// An entry of the stack takes this much, with its room to grow. The stack may always have as many
// as all moves of one position need.
constexpr uint64_t kEntryBytes = 64, kLeastStackBytes = 2 * kMaxMasks * kEntryBytes;

}  // namespace

Prover::Prover(bool normal, uint64_t max_bytes)
    : normal_(normal), max_bytes_(max_bytes), memory_(max_bytes / 8 * 7) {
  if (!normal) sums_.emplace(canvases_, memory_, std::min(max_bytes / 16, bit(30)));
}

uint64_t Prover::stack_bytes() const { return (children_.size() + terms_.size()) * kEntryBytes; }

std::optional<Term> Prover::lay(const Board& part, const Rules& rules, Budget& budget) {
  for (size_t canvas = 0; canvas < kMaxCanvases; ++canvas) {
    if (canvas == canvases_.size())
      budget.charge(canvases_.emplace_back(Canvas::around(part, rules)).work_to_make());
    if (const Mask dots = canvases_[canvas].lay(part); dots != 0) {
      const Mask shape = canvases_[canvas].shape(dots);
      return Term{canvases_[canvas].cost(shape), static_cast<int>(canvas), shape};
    }
  }
  return std::nullopt;
}

bool Prover::is_lost(std::span<const Term> sum, int heap, Budget& budget) {
  budget_ = &budget;
  nodes_.clear();
  terms_.clear();
  children_.clear();
  afters_.clear();
  if (normal_ && !sum.empty())
    return search({{sum[0].mask, static_cast<uint64_t>(sum[0].canvas)}, heap}, 0);
  if (normal_) return heap == 0;
  for (const Term& term : sum) sums_->add(term.canvas, term.mask, terms_, heap, budget);
  const Key key = sums_->finish(terms_, 0, heap);
  return search({key, heap}, 0);
}

uint32_t Prover::recall(Key key) const {
  return key.mask != 0 ? memory_.get(key) : kExact | (normal_ ? 0 : 1);
}

// It is asked only for the smaller parts of a sum, so that these calls nest six deep at most.
int Prover::grundy(Key part) {
  if (const uint32_t known = memory_.get(part); known >= kExact) return known - kExact;
  int heap = 0;
  while (!search({part, heap}, 0)) ++heap;
  return heap;
}

bool Prover::search(const Child& root, size_t first_term) {
  if (const uint32_t known = recall(root.key); is_settled(known, root.heap))
    return known_lost(known, root.heap);
  const size_t outer = nodes_.size();
  for (bool won = open(root, first_term);;) {
    if (won || children_.size() == nodes_.back().children) {
      close(won);
      if (nodes_.size() == outer) return !won;
      won = !won;
      continue;
    }
    const Child child = children_.back();
    children_.pop_back();
    const size_t terms = terms_.size();
    if (const uint32_t known = recall(child.key); is_settled(known, child.heap)) {
      won = known_lost(known, child.heap);
    } else {
      won = open(normal_ ? child : misere_child(nodes_.back(), child.moved, child.after), terms);
    }
  }
}

// Adds a node. True if it is won by what is known already.
bool Prover::open(const Child& sum, size_t first_term) {
  Node node{sum.key, sum.heap, first_term, children_.size(), budget_->spent()};
  const bool mirrored = normal_ && canvases_[sum.key.tag].can_mirror(sum.key.mask);
  if (mirrored) memory_.put(sum.key, kExact, 0);
  const bool won = mirrored ? sum.heap != 0 : list_children(node);
  // A sixteenth of the memory is for names, and the stack may have what the table leaves.
  if (stack_bytes() > kLeastStackBytes &&
      stack_bytes() + memory_.bytes_soon() > max_bytes_ / 16 * 15)
    throw GiveUp{Limit::memory};
  nodes_.push_back(node);
  return won;
}

void Prover::close(bool won) {
  const Node& node = nodes_.back();
  uint32_t known = memory_.get(node.key);
  if (known < kExact)
    known = won ? known | node.excluded | excluding(node.heap) : kExact | node.heap;
  const int work = static_cast<int>(std::bit_width(budget_->spent() - node.spent));
  memory_.put(node.key, known, std::min(work / 2, Memory::kMaxWorth));
  terms_.resize(node.terms);
  children_.resize(node.children);
  nodes_.pop_back();
}

// Visits each move as Child::moved and Child::after, until a visit returns true.
template <class Visit>
bool Prover::any_move(const Node& node, Visit visit) {
  const size_t first = afters_.size(), end = normal_ ? node.terms + 1 : terms_.size();
  bool found = false;
  for (size_t moved = node.terms; moved < end && !found; ++moved) {
    const Term term =
        normal_ ? Term{0, static_cast<int>(node.key.tag), node.key.mask} : terms_[moved];
    if (moved > node.terms && term == terms_[moved - 1]) continue;
    if (term.canvas != kNamed) budget_->spend(canvases_[term.canvas].work_to_list());
    if (term.canvas == kNamed) {
      for (const Name option : sums_->options(term.mask)) afters_.push_back(option);
    } else if (!canvases_[term.canvas].successors(term.mask, afters_)) {
      throw GiveUp{Limit::moves};
    }
    for (size_t i = first; i < afters_.size() && !found; ++i) found = visit(moved, afters_[i]);
    afters_.resize(first);
  }
  for (int smaller = 0; smaller < node.heap && !found; ++smaller) found = visit(kHeapMove, smaller);
  return found;
}

// Stops with true at a child that is known to be lost. Otherwise it leaves those that are not
// settled, the cheapest last.
bool Prover::list_children(Node& node) {
  const size_t terms = terms_.size();
  size_t looked_up = node.children, kept = node.children;
  const auto next_is_lost = [&] {
    Child& child = children_[looked_up++];
    const uint32_t known = recall(child.key);
    // A sum has none of its successors' values. In misere play only a heap of 1 adds to a value.
    const int added = child.heap ^ node.heap;
    if (known >= kExact && child.moved != kHeapMove && (normal_ || added < 2))
      node.excluded |= excluding(static_cast<int>(known - kExact) ^ added);
    if (is_settled(known, child.heap)) return known_lost(known, child.heap);
    child.cost += cost_of_heap(known, child.heap);
    children_[kept++] = child;
    return false;
  };
  const bool won = any_move(node, [&](size_t moved, Mask after) {
    const Child child =
        normal_ ? normal_child(node, moved, after) : misere_child(node, moved, after);
    budget_->spend(1 + (terms - node.terms) / 4);  // so that a sum of many parts counts as more
    terms_.resize(terms);
    memory_.prefetch(child.key);
    children_.push_back(child);
    return children_.size() - looked_up > kLag && next_is_lost();
  });
  if (won) return true;
  while (looked_up < children_.size()) {
    if (next_is_lost()) return true;
  }
  children_.resize(kept);
  const std::span untried = std::span(children_).subspan(node.children);
  for (Child& child : untried)
    child.cost += normal_ ? canvases_[child.key.tag].cost(child.key.mask) : 0;
  std::sort(untried.begin(), untried.end(), [](const Child& one, const Child& other) {
    return std::tie(one.cost, one.moved, one.after) >
           std::tie(other.cost, other.moved, other.after);
  });
  return false;
}

// The values of all parts but the largest go into the heap.
Prover::Child Prover::normal_child(const Node& node, size_t moved, Mask after) {
  if (moved == kHeapMove) return {node.key, static_cast<int>(after), 0, moved, after};
  const Canvas& canvas = canvases_[node.key.tag];
  budget_->spend(canvas.work_to_split());
  Child child{{0, node.key.tag}, node.heap, 0, moved, after};
  Mask& largest = child.key.mask;
  Mask parts[kMaxCells];
  for (int i = canvas.split(after, parts); i-- > 0;) {
    Mask shape = canvas.shape(parts[i]);
    if (largest == 0 || largest == shape) {
      largest ^= shape;  // two equal parts cancel
      continue;
    }
    if (count_dots(shape) > count_dots(largest)) std::swap(shape, largest);
    child.heap ^= grundy({shape, node.key.tag});
  }
  return child;
}

// Leaves its terms after those of the node.
Prover::Child Prover::misere_child(const Node& node, size_t moved, Mask after) {
  const size_t end = terms_.size();
  Child child{{}, moved == kHeapMove ? static_cast<int>(after) : node.heap, 0, moved, after};
  for (size_t i = node.terms; i < end; ++i) {
    if (i != moved) terms_.push_back(terms_[i]);
  }
  if (moved != kHeapMove) sums_->add(terms_[moved].canvas, after, terms_, child.heap, *budget_);
  child.key = sums_->finish(terms_, end, child.heap);
  for (size_t i = end; i < terms_.size(); ++i) child.cost += terms_[i].cost;
  return child;
}

}  // namespace crossdot::search
