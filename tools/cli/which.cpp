#include "cli/which.h"

#include <algorithm>

#include "cli/commands.h"
#include "cli/rule_options.h"
#include "cli/suggestion.h"
#include "cli/units.h"
#include "drawing/game_files.h"
#include "game/notation.h"
#include "game/parts.h"
#include "values/fitted.h"
#include "values/stored.h"
#include "values/ways.h"

namespace crossdot {
namespace {

SourcePtr open_named_table(const std::string& path) {
  if (path.empty()) throw bad_input("--table needs a file name");
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) {
    throw run_failure(path + ": no such file. To make it, run:\n  tbgen BOARD -o " +
                      shell_word(path));
  }
  return stored_values(path);
}

Board dots_of(const Board& board, uint64_t position) {
  return board.size() > kMaxCells ? board : board_of_dots(board, position);
}

}  // namespace

void add_which_options(Tool& tool) {
  tool.groups.push_back(
      {"Which table",
       {
           {"table", "FILE", "this table, with its own board and rules"},
           {"board", "BOARD", "WxH, triN or a shape file (default: 4x4, or as drawn)"},
       }});
  add_rule_options(tool);
  tool.epilogue +=
      "\nWithout --table, tables are looked for in the folders of CROSSDOT_PATH, the current\n"
      "folder, and the program's data folder.\n";
}

WhichOptions read_which_options(const Arguments& arguments) {
  WhichOptions options{arguments.text("table"), arguments.text("board"),
                       read_rule_options(arguments, arguments.text("board"))};
  options.limits = read_limits(arguments);
  options.dot = arguments.text("dot").value_or("");
  if (arguments.has("dot") && options.dot.empty())
    throw bad_input("--dot needs a symbol, as in --dot .");
  if (options.table &&
      (options.board || options.rules != RuleOptions{.value = options.rules.value})) {
    throw bad_input(std::string("--table does not go with ") +
                    (options.board ? "--board" : "options for the rules") +
                    ": a table brings its own board and rules");
  }
  return options;
}

Which::Which(WhichOptions options, std::vector<std::filesystem::path> folders)
    : options_(std::move(options)), search_(std::move(folders)), solving_(options_.limits) {
  if (options_.table) {
    table_ = open_named_table(*options_.table);
    game_ = table_->game();
    for (std::string* name : {&game_->board.name, &game_->rules.game}) *name = printable(*name);
    check_value(options_.rules.value.value_or(ValueKind::outcome));
  } else if (options_.board) {
    game_ = resolve_game(options_.board, options_.rules, shape_reader(options_.rules));
  } else {
    rules(find_preset(options_.rules).triangular ? Lattice::triangular : Lattice::square);
  }
}

void Which::check_value(ValueKind wanted) const {
  const Rules& held = game_->rules;
  if (wanted == ValueKind::outcome || wanted == held.value) return;
  RuleOptions options = options_for(held, game_->board.lattice);
  options.value = wanted;
  const Rules rules = resolve_rules(options, game_->board.lattice);
  throw bad_input(*options_.table + " has no " +
                  (wanted == ValueKind::grundy ? "Grundy values" : "distances") +
                  ". To make a table that has, run:\n  " + tbgen_command(*game_, rules));
}

Family Which::family() const {
  return game_ ? game_->rules.family : find_preset(options_.rules).family;
}

const Premises& Which::premises() {
  if (premises_) return *premises_;
  if (!options_.dot.empty() && family() == Family::mnk) {
    throw bad_input("--dot is for dot games, not k in a row");
  }
  Premises known(family());
  if (has_board()) known.board = game().board;
  known.rows_only = options_.table ? game().rules.directions == CROSSDOT_DIRECTION_H
                                   : moves_only_along_rows(options_.rules);
  known.cram = options_.table ? game().rules.game == "cram" : options_.rules.game == "cram";
  known.dot = options_.dot;
  return premises_.emplace(std::move(known));
}

const Game& Which::game() {
  if (!game_) {
    const Preset& preset = find_preset(options_.rules);
    if (preset.triangular && preset.board.empty()) {
      throw bad_input(std::string(preset.name) + " needs a board: add --board, such as tri5");
    }
    game_ = resolve_game(std::string(preset.board.empty() ? "4x4" : preset.board), options_.rules);
  }
  return *game_;
}

Rules Which::rules(Lattice lattice) {
  if (!names_board()) return resolve_rules(options_.rules, lattice);
  if (lattice != game().board.lattice) {
    throw bad_input(lattice == Lattice::triangular
                        ? "the position is drawn as a triangle, but the board is not one"
                        : "the board is triangular, so draw rows of 1, 2, 3, ... cells");
  }
  return game().rules;
}

const SourcePtr& Which::table() {
  if (!table_) table_ = require_table(game(), options_.board.value_or(game().board.name));
  return table_;
}

const SourcePtr& Which::table_or_solve() {
  if (!table_) table_ = find_table(game());
  if (table_ || family() != Family::dots) return table();
  table_ = pick_source(game(), {.most_on_the_spot = kMaxDotsOnTheSpot});
  if (const auto lent = table_ ? std::nullopt : solving_.offer(game())) table_ = lent->solve();
  return table();
}

std::vector<Part> Which::sources(const Board& board, uint64_t position, Scope scope,
                                 const std::string& file) {
  if (family() == Family::mnk) return {{board, position, table_of_marks(board)}};
  if (table_ && is_named_board(board) && scope != Scope::parts) return {{board, position, table_}};
  const Board dots = dots_of(board, position);
  const Rules played = rules(board.lattice);
  const bool adds = scope != Scope::board && adds_up(played);
  const bool is_by_parts = adds && options_.table && played.value == ValueKind::grundy &&
                           split_into_parts(dots, played).size() > 1;
  if (!is_by_parts && !may_hold(dots, played)) {
    throw bad_input("these " + std::to_string(dots.size()) + " dots do not fit in " +
                    (options_.table ? "the board of " + *options_.table : *options_.board) +
                    "; leave out " + (options_.table ? "--table" : "--board") +
                    " to use any table that they fit in");
  }
  auto parts = pick_sources(dots, played, means(scope, table_name(board, played)));
  if (!parts.empty()) return parts;

  if (scope == Scope::board) refuse(dots, played, file, "a game has at most 65,535 moves");
  if (played.value == ValueKind::distance)
    refuse(dots, played, file, "the search finds no distances");
  for (const Board& part : split_into_parts(dots, played)) {
    if (part.size() > kMaxCells && part.size() < dots.size())
      refuse(part, played, "", "", "the part at " + cell_name(part.cells[0]) + " is too large: ");
  }
  refuse(dots, played, file, "a game has at most 65,535 moves");
}

Evaluation Which::evaluate(std::span<const Part> parts, Detail detail, const Board& board,
                           uint64_t position, const std::string& file) {
  Evaluation found = crossdot::evaluate(parts, detail);
  solving_.clear_progress();
  if (found.value != kUnknown) return found;
  const Board dots = dots_of(board, position);
  const Rules played = rules(board.lattice);
  if (!try_game(dots, played)) throw run_failure(solving_.why_unknown());
  refuse(dots, played, file, solving_.why_unknown());
}

const SourcePtr& Which::board_source(const Board& board) {
  const auto [entry, is_new] = board_sources_.try_emplace({board.lattice, board.cells});
  SourcePtr& source = entry->second;
  if (!is_new) return source;
  if (family() == Family::mnk) return source = table_of_marks(board);
  if (table_ && is_named_board(board)) return source = table_;
  const Rules played = rules(board.lattice);
  Means cheap = means(Scope::board, table_name(board, played));
  cheap.accepts_unknown = false;
  cheap.lent = nullptr;
  if (const auto game = try_game(board, played); game && may_hold(board, played))
    source = pick_source(*game, cheap);
  return source;
}

// False if --table or --board names a board that the dots do not fit in.
bool Which::may_hold(const Board& dots, const Rules& played) {
  const auto part = names_board() && dots.size() > 0 ? try_game(dots, played) : std::nullopt;
  return !part || fit_into(*part, game());
}

Means Which::means(Scope scope, const std::string& likely_name) {
  Means given = solving_.means(scope);
  given.find_table = [this, likely_name](const Game& part) {
    const auto fits = [&](const Game& table) { return fit_into(part, table).has_value(); };
    return options_.table ? table_ : search_.find(likely_name, fits);
  };
  return given;
}

SourcePtr Which::table_of_marks(const Board& board) {
  if (is_named_board(board)) return table();
  if (!names_board()) return require_table(resolve_game(board.name, options_.rules), board.name);
  throw bad_input("the position is drawn on " + board.name + ", but the board is " +
                  std::to_string(game().board.width()) + "x" +
                  std::to_string(game().board.height()));
}

bool Which::is_named_board(const Board& board) const {
  return game_ && board.lattice == game_->board.lattice && board.cells == game_->board.cells;
}

SourcePtr Which::find_table(const Game& game) {
  return search_.find(table_name(game.board, game.rules),
                      [&](const Game& other) { return same_game(game, other); });
}

SourcePtr Which::require_table(const Game& game, const std::string& board_text) {
  if (auto table = find_table(game)) return table;
  throw run_failure("found no table of " + game.rules.game + " on " + game.board.name +
                    " with these rules. To make it, run:\n  " +
                    tbgen_command(board_text, game.rules, game.board.lattice) + "\n" +
                    search_.account());
}

void Which::refuse(const Board& dots, const Rules& played, const std::string& file,
                   const std::string& cause, const std::string& lead) {
  const std::string count = format_count(dots.size());
  if (dots.size() > kMaxCells) {
    throw Failure(
        CROSSDOT_TOO_LARGE,
        lead + "these " + count + " dots are too many: a board or a part has at most " +
            std::to_string(kMaxCells) + " cells" +
            (played.value == ValueKind::distance ? ", and distances do not add up over parts"
                                                 : ""));
  }
  Unsolved unsolved{dots, played, file, {}};
  if (options_.board) unsolved.named = {game().board, *options_.board};
  throw run_failure("no table holds these " + count + " dots, and " + cause + ".\n" +
                    suggest_table(unsolved) + search_.account());
}

}  // namespace crossdot
