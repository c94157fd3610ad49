// Apart from the rest of the Oracle, so that a program that only opens tables links no games.
#include "play/oracle.h"

namespace crossdot {

Oracle Oracle::solving(const Game& game) {
  format::Description description = describe(game);
  description.slots = bits_of(game.board.full());
  description.solve_up_to = game.board.size();
  return Oracle(std::make_shared<const reader::Table>(std::move(description)));
}

}  // namespace crossdot
