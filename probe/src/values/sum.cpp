// A position of a dot game in normal play as the sum of its parts: its Grundy value is the XOR of
// theirs. That does not hold in misere play.
#include <algorithm>
#include <map>
#include <numeric>

#include "game/own_moves.h"
#include "game/parts.h"
#include "values/ways.h"

namespace crossdot {
namespace {

// What is kept of a solved shape. Its whole solve is not, since a drawing may have thousands.
struct Shape {
  Game game;
  std::map<Mask, int> grundys;  // of all its dots, and of what each move leaves
};

std::shared_ptr<const Shape> solved_shape(const Part& part) {
  std::vector<Mask> positions = part.source->legal_moves(part.position);
  for (Mask& position : positions) position ^= part.position;
  positions.push_back(part.position);
  const std::vector<Value> values = part.source->values(positions, Effort::full);
  Shape shape{part.source->game(), {}};
  for (size_t i = 0; i < values.size(); ++i) shape.grundys[positions[i]] = values[i].grundy;
  return std::make_shared<const Shape>(std::move(shape));
}

// One part, beside others whose values add up to `rest`.
class Summand : public ValueSource {
 public:
  Summand(const std::shared_ptr<const Shape>& shape, int rest, ValueKind kind)
      : ValueSource({shape, &shape->game}), grundys_(shape->grundys), rest_(rest), kind_(kind) {}

  bool knows_all() const override { return false; }

  std::vector<Value> values(std::span<const uint64_t> positions, Effort /*effort*/) const override {
    std::vector<Value> all(positions.size(), kUnknown);
    for (size_t i = 0; i < all.size(); ++i) {
      const auto found = grundys_.find(positions[i]);
      if (found != grundys_.end()) all[i] = numbered_value(kind_, true, found->second ^ rest_);
    }
    return all;
  }

 private:
  const std::map<Mask, int>& grundys_;  // kept alive through the description
  int rest_;
  ValueKind kind_;
};

}  // namespace

std::vector<Part> as_a_sum(const Question& question) {
  if (question.means.scope == Scope::board || !adds_up(question.rules)) return {};
  Means means = question.means;
  means.scope = Scope::board;
  means.accepts_unknown = false;
  Rules rules = question.rules;
  const Board& dots = question.board;
  const std::vector<Board> boards = split_into_parts(dots, rules);
  // With no part there is no move, and any one dot has the same value.
  if (boards.empty()) return pick_sources({dots.name, dots.lattice, {dots.cells[0]}}, rules, means);
  if (boards[0].size() == dots.size()) return {};
  rules.value = ValueKind::grundy;

  // The largest first, so that one which cannot be solved stops the work before it begins.
  std::vector<size_t> order(boards.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return boards[a].size() > boards[b].size(); });
  const bool same_everywhere = !rules.own || rules.own->are_pieces;
  std::map<std::vector<Cell>, std::shared_ptr<const Shape>> known;
  std::vector<std::shared_ptr<const Shape>> shapes(boards.size());
  int total = 0;
  for (const size_t i : order) {
    auto& shape = known[same_everywhere ? at_origin(boards[i].cells) : boards[i].cells];
    if (!shape) {
      const std::vector<Part> alone = pick_sources(boards[i], rules, means);
      if (alone.empty()) return {};
      shape = solved_shape(alone[0]);
    }
    shapes[i] = shape;
    total ^= shape->grundys.at(boards[i].full());
  }

  std::vector<Part> parts;
  for (size_t i = 0; i < boards.size(); ++i) {
    const int own = shapes[i]->grundys.at(boards[i].full());
    parts.push_back({boards[i], boards[i].full(),
                     std::make_shared<Summand>(shapes[i], total ^ own, question.rules.value), own});
  }
  return parts;
}

}  // namespace crossdot
