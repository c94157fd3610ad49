// The calls of play.h on an open game: names, the referee, the computer and puzzles.
#include "api/explained.h"
#include "game/notation.h"
#include "play/computer.h"
#include "play/puzzles.h"

namespace {

using namespace crossdot;
using namespace crossdot::api;

// What a search for puzzles counts its progress up to.
constexpr uint64_t kWholeSearch = 1'000'000;

Drawing empty_board(const crossdot_table* table) {
  const Game& game = drawable(table);
  return drawing_of(game.board, game.rules.family, 0);
}

void write_name(const std::string& text, char* name, size_t capacity, size_t* count) {
  if (capacity != 0) need(name);
  if (count != nullptr) *count = text.size() + 1;
  require(text.size() < capacity, CROSSDOT_TOO_SMALL);
  std::copy_n(text.c_str(), text.size() + 1, name);
}

// Where a value may be out of reach, it is not looked for.
crossdot_move with_value(const ValueSource& source, uint64_t position, Mask move) {
  const Game& game = source.game();
  return move_to(game, position, move,
                 source.knows_all() ? source.value(game.after(position, move)) : kUnknown);
}

PuzzleWish wish_for(const crossdot_puzzle_options& options, size_t count) {
  if (options.dots < 0 || options.distance < 0)
    throw bad_input("the dots and the distance of a puzzle cannot be negative");
  PuzzleWish wish{count, std::nullopt, options.seed, options.distinct != 0};
  if (options.dots != 0) wish.dots = options.dots;
  if (options.distance != 0) wish.distance = options.distance;
  if (options.difficulty != nullptr) wish.difficulty = text_of(options.difficulty);
  wish.connected = options.connected != 0;
  return wish;
}

}  // namespace

crossdot_status crossdot_start(const crossdot_table* table, uint64_t* position) {
  return guarded([&] {
    need(position);
    *position = source_of(table).game().start();
  });
}

crossdot_status crossdot_legal_moves(const crossdot_table* table, uint64_t position,
                                     uint64_t* masks, size_t capacity, size_t* count) {
  return guarded([&] {
    need(count);
    if (capacity != 0) need(masks);
    const std::vector<Mask> legal = source_of(table).legal_moves(position);
    *count = legal.size();
    require(legal.size() <= capacity, CROSSDOT_TOO_SMALL);
    std::copy(legal.begin(), legal.end(), masks);
  });
}

crossdot_status crossdot_result(const crossdot_table* table, uint64_t position,
                                crossdot_outcome* result) {
  return guarded([&] {
    need(result);
    *result = result_of(source_of(table), position).value_or(0);
  });
}

crossdot_status crossdot_move_name(const crossdot_table* table, uint64_t mask, char* name,
                                   size_t capacity, size_t* count) {
  return guarded([&] {
    const Board& board = drawable(table).board;
    require(mask != 0 && contains(board.full(), mask), CROSSDOT_BAD_ARGUMENT);
    write_name(move_name(board, mask), name, capacity, count);
  });
}

crossdot_status crossdot_position_name(const crossdot_table* table, uint64_t position, char* name,
                                       size_t capacity, size_t* count) {
  return guarded([&] {
    const Board& board = drawable(table).board;
    const Family family = drawable(table).rules.family;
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
    *position = read_plain_position(text_of(text), drawable(table));
  });
}

crossdot_status crossdot_parse_move(const crossdot_table* table, uint64_t position,
                                    const char* text, crossdot_move* move, crossdot_refusal* why) {
  return explained(why, [&] {
    need_struct(move);
    const Mask mask = read_move(source_of(table), empty_board(table), text_of(text), position);
    deliver(with_value(*table->source, position, mask), move, move->size);
  });
}

crossdot_status crossdot_check_move(const crossdot_table* table, uint64_t position, uint64_t mask,
                                    crossdot_move* move, crossdot_refusal* why) {
  return explained(why, [&] {
    need_struct(move);
    check_move(source_of(table), empty_board(table), mask, position);
    deliver(with_value(*table->source, position, mask), move, move->size);
  });
}

crossdot_status crossdot_choose_move(const crossdot_table* table, uint64_t position,
                                     crossdot_computer* computer, crossdot_move* move,
                                     crossdot_refusal* why) {
  return explained(why, [&] {
    const ValueSource& source = source_of(table);
    need_struct(computer);
    need_struct(move);
    const Game& game = source.game();
    const int sight = sight_of_level(text_of(computer->level), game.rules.family, game.cells());
    require(!source.legal_moves(position).empty(), CROSSDOT_NO_MOVE);
    const crossdot_move chosen = Computer{sight, computer->seed}.choose(source, position);
    deliver(value_of(chosen) != kUnknown ? chosen : with_value(source, position, chosen.mask), move,
            move->size);
  });
}

crossdot_status crossdot_sight(const crossdot_table* table, uint64_t position, int* sight) {
  return guarded([&] {
    need(sight);
    require(!source_of(table).legal_moves(position).empty(), CROSSDOT_NO_MOVE);
    *sight = sight_to_win(source_of(table), position);
  });
}

crossdot_status crossdot_puzzles(const crossdot_table* table,
                                 const crossdot_puzzle_options* options, uint64_t* positions,
                                 size_t capacity, size_t* count, crossdot_progress_fn progress,
                                 void* context, crossdot_refusal* why) {
  return explained(why, [&] {
    need(count);
    if (capacity != 0) need(positions);
    drawable(table);
    const PuzzleWish wish = wish_for(received(options), capacity);
    const std::vector<Puzzle> puzzles = find_puzzles(*table->source, wish, [&](double share) {
      const auto done = static_cast<uint64_t>(share * kWholeSearch);
      require(progress == nullptr || progress(context, done, kWholeSearch) == 0,
              CROSSDOT_CANCELLED);
    });
    *count = puzzles.size();
    for (size_t i = 0; i < puzzles.size(); ++i) positions[i] = puzzles[i].position;
  });
}
