// A dot game whose positions are searched, part by part, within an effort.
#include "game/parts.h"
#include "search/lines.h"
#include "values/ways.h"

namespace crossdot {
namespace {

// A quick search takes a slow processor a fifth of a second. It starts with an empty memory, so
// that what it finds does not depend on earlier questions.
constexpr uint64_t kQuickEffort = 1'000'000, kQuickBytes = 8 << 20;

// What the sources of one question share.
struct Inquiry {
  Rules rules;
  std::vector<Board> parts;
  size_t dots;
  std::shared_ptr<Searcher> searcher;
  Allowance allowance;   // for the whole question if it grants a look, and otherwise for each call
  SourcePtr few_dots{};  // asked first
};

// One part, beside the others as they stand.
class Searched : public ValueSource {
 public:
  Searched(const Game& game, std::shared_ptr<Inquiry> inquiry, size_t part)
      : ValueSource(game), inquiry_(std::move(inquiry)), part_(part) {}

  bool knows_all() const override { return false; }
  bool searches() const override { return true; }

  std::vector<Value> values(std::span<const uint64_t> positions, Effort effort) const override {
    checked_dots(positions);
    Inquiry& inquiry = *inquiry_;
    std::vector<Value> values = inquiry.few_dots ? inquiry.few_dots->values(positions, effort)
                                                 : std::vector(positions.size(), kUnknown);
    if (effort == Effort::at_hand || inquiry.rules.value == ValueKind::distance) return values;
    const auto dots = [&](size_t i) {
      std::vector<Board> boards = inquiry.parts;
      boards[part_] = board_of_dots(boards[part_], positions[i]);
      return boards;
    };
    const Searcher::Wanted wanted{inquiry.rules, dots, inquiry.dots, effort == Effort::until_lost};
    Allowance own{effort == Effort::quick ? kQuickEffort : inquiry.allowance.total};
    if (effort == Effort::quick) {
      Searcher(kQuickBytes).fill(values, wanted, own);
    } else {
      inquiry.searcher->fill(values, wanted,
                             inquiry.allowance.grants_a_look ? inquiry.allowance : own);
    }
    return values;
  }

  // Where gaps make the moves too many to list, one stands for all that leave the same game.
  std::vector<Mask> legal_moves(uint64_t position) const override {
    if (!game().masks.empty() || !inquiry_->rules.gaps) return ValueSource::legal_moves(position);
    std::vector<Mask> moves;
    search::Lines(inquiry_->parts[part_], inquiry_->rules).successors(position, moves);
    for (Mask& move : moves) move ^= position;
    std::sort(moves.begin(), moves.end());
    return moves;
  }

 private:
  std::shared_ptr<Inquiry> inquiry_;
  size_t part_;
};

std::shared_ptr<Inquiry> inquire(const Question& question, std::vector<Board> parts,
                                 uint64_t effort) {
  const Means& means = question.means;
  const bool is_played = means.scope == Scope::board && means.accepts_unknown;
  const size_t half = means.solver_bytes / 2;
  return std::make_shared<Inquiry>(
      Inquiry{question.rules,
              std::move(parts),
              question.board.cells.size(),
              means.searcher ? means.searcher : std::make_shared<Searcher>(half),
              {effort, !is_played},
              is_played ? spot_source(*question.game, half) : nullptr});
}

}  // namespace

SourcePtr search_source(const Question& question, uint64_t effort) {
  return std::make_shared<Searched>(*question.game, inquire(question, {question.board}, effort), 0);
}

std::vector<Part> by_search(const Question& question) {
  const Means& means = question.means;
  const Rules& rules = question.rules;
  if (!means.accepts_unknown || rules.family != Family::dots) return {};
  if (means.scope == Scope::board)
    return question.whole(question.game ? search_source(question, means.effort) : nullptr);
  std::vector<Board> boards = split_into_parts(question.board, rules);
  if (boards.empty()) return pick_sources(board_of_dots(question.board, 1), rules, means);
  const auto is_too_large = [](const Board& part) { return part.size() > kMaxCells; };
  if (rules.value == ValueKind::distance || std::ranges::any_of(boards, is_too_large)) return {};

  const std::shared_ptr<Inquiry> inquiry = inquire(question, boards, means.effort);
  std::vector<Part> parts;
  for (const Board& board : boards) {
    const Game game = try_game(board, rules).value_or(Game{board, rules, {}, {}});
    if (game.masks.empty() && !rules.gaps) return {};
    parts.push_back({board, board.full(), std::make_shared<Searched>(game, inquiry, parts.size())});
  }
  if (means.scope == Scope::parts && adds_up(rules) && parts.size() > 1) {
    std::vector values(parts.size(), kUnknown);
    inquiry->searcher->fill(
        values, {rules, [&](size_t i) { return std::vector{boards[i]}; }, kMaxCells, false},
        inquiry->allowance);
    for (size_t i = 0; i < parts.size(); ++i) {
      if (values[i] != kUnknown) parts[i].grundy = values[i].grundy;
    }
  }
  return parts;
}

}  // namespace crossdot
