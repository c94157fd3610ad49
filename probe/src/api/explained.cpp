#include "api/explained.h"

namespace crossdot::api {

// A file may put its cells anywhere, and a picture or a run has every place between them.
constexpr int kMaxNamedSide = 4096;
// As for a file of pieces or moves.
constexpr size_t kMaxOwnMovesBytes = 1'000'000;

std::string text_of(const char* text, size_t most_bytes) {
  need(text);
  size_t length = 0;
  while (text[length] != '\0') {
    if (++length > most_bytes)
      throw bad_input("the text is longer than " + std::to_string(most_bytes) + " bytes");
  }
  return {text, length};
}

const Game& drawable(const crossdot_table* table) {
  const Game& game = source_of(table).game();
  for (const Cell cell : game.board.cells)
    require(std::max(cell.column, cell.row) < kMaxNamedSide, CROSSDOT_TOO_LARGE);
  return game;
}

RuleOptions options_of(const crossdot_rules& rules) {
  RuleOptions options;
  if (rules.game != nullptr) options.game = text_of(rules.game);
  if (rules.directions != nullptr) options.directions = text_of(rules.directions);
  if (rules.min_run != 0) options.min_run = rules.min_run;
  if (rules.max_run != 0) options.max_run = rules.max_run;
  if (rules.gaps != 0) options.gaps = rules.gaps > 0;
  if (rules.k != 0) options.k = rules.k;
  options.normal = rules.normal_play != 0;
  if (rules.value_kind < CROSSDOT_VALUE_OUTCOME || rules.value_kind > CROSSDOT_VALUE_GRUNDY)
    throw bad_input("there is no kind of value " + std::to_string(rules.value_kind));
  options.value = static_cast<ValueKind>(rules.value_kind);
  if (rules.pieces != nullptr && rules.move_list != nullptr)
    throw bad_input("give pieces or a list of moves, not both");
  if (const char* own = rules.pieces != nullptr ? rules.pieces : rules.move_list)
    options.own = read_plain_moves(text_of(own, kMaxOwnMovesBytes), rules.pieces != nullptr);
  return options;
}

Game game_named(const crossdot_rules* rules, decltype(&resolve_game) resolve) {
  const RuleOptions options = options_of(received(rules));
  if (rules->board == nullptr) return resolve(std::nullopt, options, nullptr);
  const Lattice lattice = find_preset(options).triangular ? Lattice::triangular : Lattice::square;
  return resolve(text_of(rules->board), options,
                 [&](const std::string& text) { return read_plain_board(text, lattice); });
}

}  // namespace crossdot::api
