// The questions that select positions: --list and --puzzles.
#include <iostream>

#include "cli/commands.h"
#include "cli/terminal/progress_bar.h"
#include "cli/units.h"
#include "game/notation.h"
#include "game/symmetry.h"
#include "play/list.h"
#include "tbprobe/forms.h"
#include "tbprobe/json.h"

namespace crossdot {
namespace {

constexpr uint64_t kMaxPuzzles = 1'000'000;
constexpr size_t kListBufferBytes = size_t{1} << 16;

std::optional<int> read_dots(const Arguments& arguments, Which& which) {
  return arguments.number("dots", 0, which.game().board.size());
}

crossdot_outcome read_outcome(const std::string& word, Family family) {
  if (word == "draw" && !words_of(family).has_draws) {
    throw bad_input("a dot game has no draws: --list takes win or loss");
  }
  for (const crossdot_outcome outcome : {CROSSDOT_WIN, CROSSDOT_LOSS, CROSSDOT_DRAW}) {
    if (word == outcome_word(outcome)) return outcome;
  }
  throw bad_input("--list takes win, loss or draw, not " + quote(word));
}

// Of a position whose outcome is known.
Value whole_value(const ValueSource& table, uint64_t position, crossdot_outcome outcome) {
  return table.game().rules.value == ValueKind::outcome ? Value{outcome} : table.value(position);
}

}  // namespace

void show_list(const Arguments& arguments, Which& which) {
  const Family family = which.family();
  const crossdot_outcome outcome = read_outcome(arguments.text("list").value_or(""), family);
  const std::optional<int> dots = read_dots(arguments, which);
  const Board& board = which.game().board;
  const ValueSource& table = *which.table();
  const bool distinct = arguments.has("distinct"), as_json = arguments.has("json");
  std::string text;
  const auto print = [&](uint64_t position) {
    if (distinct && !is_smallest_image(which.game().symmetries, family, position)) return;
    if (as_json) {
      text += listed_json(board, family, position, whole_value(table, position, outcome));
    } else {
      text.append(family == Family::mnk ? picture(board, family, position) : hex_name(position)) +=
          '\n';
    }
    if (text.size() < kListBufferBytes) return;
    if (!(std::cout << text)) throw run_failure("cannot write to standard output");
    text.clear();
  };
  try {
    list_positions(table, outcome, dots, print);
  } catch (const Failure& failure) {
    if (failure.status != CROSSDOT_NOT_FULL) throw;
    throw run_failure(failure.what() + (". To make a full one, run:\n  " +
                                        tbgen_command(arguments.text("board").value_or(board.name),
                                                      which.game().rules, board.lattice)));
  }
  std::cout << text;
}

void show_puzzles(const Arguments& arguments, Which& which) {
  if (which.family() == Family::mnk) throw bad_input("--puzzles is for dot games, not k in a row");
  const PuzzleWish wish{arguments.number("puzzles", 1, kMaxPuzzles).value_or(0),
                        read_dots(arguments, which),
                        read_seed(arguments),
                        arguments.has("distinct"),
                        arguments.number("distance", 1, kMaxDistance),
                        arguments.text("difficulty"),
                        arguments.has("connected")};
  const Board& board = which.game().board;
  const SourcePtr source = which.play({board, board.full()}).first;
  const ValueSource& table = *source;
  if (!arguments.has("seed"))
    std::cerr << "tbprobe: --seed " << wish.seed << " picks these puzzles again\n";

  std::optional<ProgressBar> bar(std::in_place, "puzzles");
  const std::vector<Puzzle> puzzles =
      find_puzzles(table, wish, [&](double done) { bar->update(done); });
  bar.reset();
  for (const Puzzle& puzzle : puzzles) {
    std::cout << (arguments.has("json")
                      ? puzzle_json(board, puzzle,
                                    whole_value(table, puzzle.position, CROSSDOT_WIN))
                      : picture(board, Family::dots, puzzle.position) + "  " +
                            move_name(board, puzzle.solution.mask) + '\n');
  }
  if (puzzles.size() == wish.count) return;
  std::cout.flush();
  std::cerr << "tbprobe: too few puzzles: asked for " << format_count(wish.count) << ", but "
            << which.game().board.name << " has "
            << (puzzles.empty() ? "none" : "only " + format_count(puzzles.size()))
            << (wish.dots ? " with --dots " + std::to_string(*wish.dots) : "")
            << (wish.connected ? " with --connected" : "")
            << (wish.difficulty ? " with --difficulty " + *wish.difficulty : "")
            << (wish.distance ? " at distance " + std::to_string(*wish.distance) : "")
            << (puzzles.empty() ? "\n"
                : wish.distinct ? ", up to shifts and symmetry\n"
                                : ", up to symmetry\n");
}

}  // namespace crossdot
