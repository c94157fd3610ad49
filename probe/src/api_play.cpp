// The calls of play.h. They are apart from api.cpp so that a program that only probes links none.
#include <crossdot/play.h>

#include "api.h"
#include "game/notation.h"
#include "play/computer.h"
#include "play/plain_text.h"
#include "play/puzzles.h"
#include "play/referee.h"

namespace {

using namespace crossdot;
using namespace crossdot::api;

// A computer skips the numbers that it has drawn, and this many take a twentieth of a second.
constexpr uint64_t kMaxDrawn = uint64_t{1} << 24;
// A file may put its cells anywhere, and a picture or a run has every place between them.
constexpr int kMaxNamedSide = 4096;
// What a search for puzzles counts its progress up to.
constexpr uint64_t kWholeSearch = 1'000'000;

// As guarded(), but it also says why.
template <class Body>
crossdot_status explained(crossdot_refusal* why, Body body) noexcept {
  if (why != nullptr && why->size < sizeof *why) return CROSSDOT_BAD_ARGUMENT;
  crossdot_refusal refusal{0, CROSSDOT_REASON_NONE, -1, -1, {}};
  const crossdot_status status = guarded([&] {
    try {
      body();
    } catch (const IllegalMove& error) {
      refusal = {0, error.reason, error.cell.column, error.cell.row, {}};
      copy_printable(error.what(), refusal.text);
      throw;
    } catch (const InputError& error) {
      copy_printable(error.what(), refusal.text);
      throw;
    }
  });
  if (status != CROSSDOT_OK && refusal.text[0] == '\0')
    copy_printable(crossdot_status_text(status), refusal.text);
  if (why != nullptr) deliver(refusal, why, why->size);
  return status;
}

std::string text_of(const char* text) {
  need(text);
  size_t length = 0;
  while (text[length] != '\0') {
    if (++length > CROSSDOT_MAX_TEXT)
      throw InputError("the text is longer than " + std::to_string(CROSSDOT_MAX_TEXT) + " bytes");
  }
  return {text, length};
}

const format::Description& described(const crossdot_table* table) {
  need(table);
  for (const auto& place : table->description().places)
    require(std::max(place.column, place.row) < kMaxNamedSide, CROSSDOT_TOO_LARGE);
  return table->description();
}

// Quicker than the whole game, which a name does not need.
Board board_of(const crossdot_table* table) {
  const format::Description& description = described(table);
  Board board{description.board, static_cast<Lattice>(description.lattice), {}};
  for (const auto& place : description.places) board.cells.push_back({place.column, place.row});
  return board;
}

std::unique_ptr<Referee> referee_of(const crossdot_table* table) {
  const Game game = game_of(described(table));
  const Family family = game.rules.family;
  return make_referee({game.board, game.rules, drawing_of(game.board, family, 0),
                       start_position(family, game.board.size()), *table});
}

Game game_named(const crossdot_rules& rules) {
  RuleOptions options;
  if (rules.game != nullptr) options.game = text_of(rules.game);
  if (rules.directions != nullptr) options.directions = text_of(rules.directions);
  if (rules.min_run != 0) options.min_run = rules.min_run;
  if (rules.max_run != 0) options.max_run = rules.max_run;
  if (rules.gaps != 0) options.gaps = rules.gaps > 0;
  if (rules.k != 0) options.k = rules.k;
  options.normal = rules.normal_play != 0;
  if (rules.value_kind < CROSSDOT_VALUE_OUTCOME || rules.value_kind > CROSSDOT_VALUE_GRUNDY)
    throw InputError("there is no kind of value " + std::to_string(rules.value_kind));
  options.value = static_cast<ValueKind>(rules.value_kind);
  if (rules.board == nullptr) return resolve_game(std::nullopt, options);
  const Lattice lattice = find_preset(options).triangular ? Lattice::triangular : Lattice::square;
  return resolve_game(text_of(rules.board), options,
                      [&](const std::string& text) { return read_plain_board(text, lattice); });
}

void write_name(const std::string& text, char* name, size_t capacity, size_t* count) {
  if (capacity != 0) need(name);
  if (count != nullptr) *count = text.size() + 1;
  require(text.size() < capacity, CROSSDOT_TOO_SMALL);
  std::copy_n(text.c_str(), text.size() + 1, name);
}

PuzzleWish wish_for(const crossdot_puzzle_options& options, const format::Description& game) {
  if (game.family != Family::dots) throw InputError("puzzles are for dot games, not k in a row");
  if (options.dots < 0 || options.distance < 0)
    throw InputError("the dots and the distance of a puzzle cannot be negative");
  if (options.distance != 0 && game.value != ValueKind::distance)
    throw InputError("puzzles at a distance need a table that has distances");
  PuzzleWish wish{0, std::nullopt, options.seed, options.distinct != 0};
  if (options.dots != 0) wish.dots = options.dots;
  if (options.distance != 0) wish.distance = options.distance;
  return wish;
}

}  // namespace

crossdot_status crossdot_open_game(const crossdot_rules* rules, const crossdot_options* options,
                                   crossdot_table** table, crossdot_refusal* why) {
  if (table != nullptr) *table = nullptr;
  return explained(why, [&] {
    need(table);
    need_struct(rules);
    *table = new crossdot_table(
        Oracle::solving(game_named(*rules), chosen_options(options).solver_bytes));
  });
}

crossdot_status crossdot_open_smaller(const crossdot_table* larger, const char* board,
                                      crossdot_table** table, crossdot_refusal* why) {
  if (table != nullptr) *table = nullptr;
  return explained(why, [&] {
    need(table);
    const auto lattice = static_cast<Lattice>(described(larger).lattice);
    *table = new crossdot_table(larger->smaller(read_plain_board(text_of(board), lattice)));
  });
}

crossdot_status crossdot_start(const crossdot_table* table, uint64_t* position) {
  return guarded([&] {
    need(table, position);
    *position = start_position(table->description().family, table->description().cells());
  });
}

crossdot_status crossdot_result(const crossdot_table* table, uint64_t position,
                                crossdot_outcome* result) {
  return guarded([&] {
    need(table, result);
    *result = result_of(*table, position).value_or(0);
  });
}

crossdot_status crossdot_move_name(const crossdot_table* table, uint64_t mask, char* name,
                                   size_t capacity, size_t* count) {
  return guarded([&] {
    const Board board = board_of(table);
    require(mask != 0 && contains(board.full(), mask), CROSSDOT_BAD_ARGUMENT);
    write_name(move_name(board, mask), name, capacity, count);
  });
}

crossdot_status crossdot_position_name(const crossdot_table* table, uint64_t position, char* name,
                                       size_t capacity, size_t* count) {
  return guarded([&] {
    const Board board = board_of(table);
    const Family family = table->description().family;
    const Mask xs = x_marks(position), os = o_marks(position);
    require(family == Family::mnk ? contains(board.full(), xs | os) && (xs & os) == 0
                                  : contains(board.full(), position),
            CROSSDOT_BAD_POSITION);
    write_name(picture(board, family, position), name, capacity, count);
  });
}

crossdot_status crossdot_parse_position(const crossdot_table* table, const char* text,
                                        uint64_t* position, crossdot_refusal* why) {
  return explained(why, [&] {
    need(position);
    *position = read_plain_position(text_of(text), game_of(described(table)));
  });
}

crossdot_status crossdot_parse_move(const crossdot_table* table, uint64_t position,
                                    const char* text, crossdot_move* move, crossdot_refusal* why) {
  return explained(why, [&] {
    need_struct(move);
    const Mask mask = referee_of(table)->read_move(text_of(text), position);
    deliver(table->valued_move(position, mask), move, move->size);
  });
}

crossdot_status crossdot_check_move(const crossdot_table* table, uint64_t position, uint64_t mask,
                                    crossdot_move* move, crossdot_refusal* why) {
  return explained(why, [&] {
    need_struct(move);
    referee_of(table)->check_move(mask, position);
    deliver(table->valued_move(position, mask), move, move->size);
  });
}

crossdot_status crossdot_choose_move(const crossdot_table* table, uint64_t position,
                                     crossdot_computer* computer, crossdot_move* move,
                                     crossdot_refusal* why) {
  return explained(why, [&] {
    need(table);
    need_struct(computer);
    need_struct(move);
    if (computer->drawn > kMaxDrawn)
      throw InputError("the computer has drawn over 2^24 numbers: start again with another seed");
    Computer player(text_of(computer->level), computer->seed, computer->drawn);
    require(!table->legal_moves(position).empty(), CROSSDOT_NO_MOVE);
    deliver(player.choose(*table, position), move, move->size);
    computer->drawn = player.drawn();
  });
}

crossdot_status crossdot_puzzles(const crossdot_table* table,
                                 const crossdot_puzzle_options* options, uint64_t* positions,
                                 size_t capacity, size_t* count, crossdot_progress_fn progress,
                                 void* context, crossdot_refusal* why) {
  return explained(why, [&] {
    need(count);
    need_struct(options);
    if (capacity != 0) need(positions);
    PuzzleWish wish = wish_for(*options, described(table));
    wish.count = capacity;
    const std::vector<Puzzle> puzzles = find_puzzles(*table, wish, [&](double share) {
      const auto done = static_cast<uint64_t>(share * kWholeSearch);
      require(progress == nullptr || progress(context, done, kWholeSearch) == 0,
              CROSSDOT_CANCELLED);
    });
    *count = puzzles.size();
    for (size_t i = 0; i < puzzles.size(); ++i) positions[i] = puzzles[i].position;
  });
}
