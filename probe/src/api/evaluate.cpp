// The call of play.h that answers one position of any size.
#include "play/evaluate.h"

#include "api/explained.h"
#include "game/heaps.h"
#include "game/notation.h"

namespace {

using namespace crossdot;
using namespace crossdot::api;

Drawing drawing_in(const crossdot_question& question, const RuleOptions& rules) {
  if ((question.picture == nullptr) == (question.heaps == nullptr))
    throw bad_input("give either a picture or heaps");
  if (question.heaps != nullptr) {
    return draw_heaps({question.heaps, question.heap_count}, resolve_rules(rules, Lattice::square));
  }
  Drawing drawing = read_plain_picture(text_of(question.picture, kMaxSide), Family::dots);
  if (drawing.width == 1 && drawing.height == 1 && find_preset(rules).triangular)
    drawing.lattice = Lattice::triangular;
  return drawing;
}

}  // namespace

crossdot_status crossdot_evaluate(const crossdot_rules* rules, const crossdot_question* question,
                                  crossdot_answer* answer, crossdot_refusal* why) {
  return explained(why, [&] {
    need_struct(answer);
    const crossdot_question asked = received(question);
    const RuleOptions options = options_of(received(rules));
    if (rules->board != nullptr) throw bad_input("the picture is the board, so name no other");
    if (find_preset(options).family != Family::dots)
      throw bad_input("only dot games are evaluated: open k in a row as a game");
    const Drawing drawing = drawing_in(asked, options);

    Means means{.accepts_unknown = true, .most_on_the_spot = kMaxDotsOnTheSpot};
    if (asked.effort != 0) means.effort = asked.effort;
    const uint64_t bytes = asked.memory_bytes != 0 ? asked.memory_bytes : Searcher::kDefaultBytes;
    means.solver_bytes = std::min<uint64_t>(means.solver_bytes, bytes);
    means.searcher = std::make_shared<Searcher>(bytes, [&](uint64_t done, uint64_t total) {
      return asked.progress == nullptr || asked.progress(asked.context, done, total) == 0;
    });
    const std::vector<Part> parts = pick_sources({"picture", drawing.lattice, drawing.dots},
                                                 resolve_rules(options, drawing.lattice), means);
    if (parts.empty()) {
      throw Failure(CROSSDOT_TOO_LARGE,
                    "the search takes parts of at most 64 dots, and finds no distances");
    }
    const Evaluation found = evaluate(parts, {.best_move = true});
    if (found.value == kUnknown)
      throw Failure(CROSSDOT_UNKNOWN, search::why_unknown(means.searcher->limit()));
    crossdot_answer given{0, found.value.outcome, found.value.distance, found.value.grundy, {}};
    if (found.best_move) copy_printable(move_name(found.best_move->cells), given.best_move);
    deliver(given, answer, answer->size);
  });
}
