// The calls of play.h that open a game with no table of its own.
#include "api/explained.h"
#include "engine/engine.h"
#include "values/fitted.h"

using namespace crossdot;
using namespace crossdot::api;

crossdot_status crossdot_open_game(const crossdot_rules* rules, const crossdot_options* options,
                                   crossdot_table** table, crossdot_refusal* why) {
  if (table != nullptr) *table = nullptr;
  return explained(why, [&] {
    need(table);
    const Game game = game_named(rules);
    const crossdot_options chosen = chosen_options(options);
    Engine engine(game.rules, limits_for(Purpose::play, chosen.solver_bytes, chosen.effort));
    *table = new crossdot_table{engine.play(game)};
  });
}

crossdot_status crossdot_open_smaller(const crossdot_table* larger, const char* board,
                                      crossdot_table** table, crossdot_refusal* why) {
  if (table != nullptr) *table = nullptr;
  return explained(why, [&] {
    need(table);
    const Game& game = drawable(larger);
    const Board smaller = read_plain_board(text_of(board), game.board.lattice);
    if (game.rules.family != Family::dots)
      throw bad_input("k in a row needs a table of its own for each board");
    SourcePtr source;
    if (smaller.lattice == game.board.lattice && smaller.size() <= game.board.size())
      source = fitted_values(make_game(smaller, game.rules), larger->source);
    if (!source) {
      throw Failure(CROSSDOT_TOO_LARGE,
                    "board " + smaller.name + " does not fit in " + game.board.name);
    }
    *table = new crossdot_table{std::move(source)};
  });
}
