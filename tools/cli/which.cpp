#include "cli/which.h"

#include <algorithm>

#include "cli/printable.h"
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
  if (path.empty()) throw InputError("--table needs a file name");
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) {
    throw RunError(path + ": no such file. To make it, run:\n  " + tbgen_command_for_file(path));
  }
  return stored_values(path);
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
                       read_rule_options(arguments)};
  options.dot = arguments.text("dot").value_or("");
  if (arguments.has("dot") && options.dot.empty())
    throw InputError("--dot needs a symbol, as in --dot .");
  if (options.table &&
      (options.board || options.rules != RuleOptions{.value = options.rules.value})) {
    throw InputError(std::string("--table does not go with ") +
                     (options.board ? "--board" : "options for the rules") +
                     ": a table brings its own board and rules");
  }
  return options;
}

Which::Which(WhichOptions options, std::vector<std::filesystem::path> folders)
    : options_(std::move(options)), search_(std::move(folders)) {
  if (options_.table) {
    table_ = open_named_table(*options_.table);
    game_ = game_of(table_->description());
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
  throw InputError(*options_.table + " has no " +
                   (wanted == ValueKind::grundy ? "Grundy values" : "distances") +
                   ". To make a table that has, run:\n  " + tbgen_command(*game_, rules));
}

Family Which::family() const {
  return game_ ? game_->rules.family : find_preset(options_.rules).family;
}

const Setting& Which::setting() {
  if (setting_) return *setting_;
  if (!options_.dot.empty() && family() == Family::mnk) {
    throw InputError("--dot is for dot games, not k in a row");
  }
  Setting known(family());
  if (has_board()) known.board = game().board;
  known.rows_only = options_.table ? game().rules.directions == CROSSDOT_DIRECTION_H
                                   : moves_only_along_rows(options_.rules);
  known.cram = options_.table ? game().rules.game == "cram" : options_.rules.game == "cram";
  known.dot = options_.dot;
  return setting_.emplace(std::move(known));
}

const Game& Which::game() {
  if (!game_) {
    const Preset& preset = find_preset(options_.rules);
    if (preset.triangular && preset.board.empty()) {
      throw InputError(std::string(preset.name) + " needs a board: add --board, such as tri5");
    }
    game_ = resolve_game(std::string(preset.board.empty() ? "4x4" : preset.board), options_.rules);
  }
  return *game_;
}

Rules Which::rules(Lattice lattice) {
  if (!names_board()) return resolve_rules(options_.rules, lattice);
  if (lattice != game().board.lattice) {
    throw InputError(lattice == Lattice::triangular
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
  if (!table_ && family() == Family::dots)
    table_ = pick_source(game(), {.most_on_the_spot = kMaxDotsOnTheSpot});
  return table();
}

std::vector<Part> Which::sources(const Board& board, uint64_t position, Scope scope,
                                 const std::string& file) {
  if (family() == Family::mnk) return {{board, position, table_of_marks(board)}};
  if (table_ && is_named_board(board) && scope != Scope::parts) return {{board, position, table_}};
  const Board dots = board.size() > format::kMaxCells ? board : board_of_dots(board, position);
  Rules played = rules(board.lattice);
  const bool adds = scope != Scope::board && adds_up(played);
  const bool is_by_parts = adds && options_.table && played.value == ValueKind::grundy &&
                           split_into_parts(dots, played).size() > 1;
  if (!is_by_parts && !may_hold(dots, played)) {
    throw InputError("these " + std::to_string(dots.size()) + " dots do not fit in " +
                     (options_.table ? "the board of " + *options_.table : *options_.board) +
                     "; leave out " + (options_.table ? "--table" : "--board") +
                     " to use any table that they fit in");
  }
  Means given = means(scope, table_name(board, played));
  given.accepts_unknown = scope == Scope::board;
  if (auto parts = pick_sources(dots, played, given); !parts.empty()) return parts;

  const std::vector<Board> parts = adds ? split_into_parts(dots, played) : std::vector<Board>();
  if (parts.empty() || parts[0].size() == dots.size()) refuse(dots, played, file);
  played.value = ValueKind::grundy;
  const Board& part = *std::ranges::find_if(
      parts, [&](const Board& each) { return pick_sources(each, played, given).empty(); });
  refuse(part, played, "", "the part at " + cell_name(part.cells[0]) + " is too large: ");
}

const SourcePtr& Which::board_source(const Board& board) {
  const auto [entry, is_new] = board_sources_.try_emplace({board.lattice, board.cells});
  SourcePtr& source = entry->second;
  if (!is_new) return source;
  if (family() == Family::mnk) return source = table_of_marks(board);
  if (table_ && is_named_board(board)) return source = table_;
  const Rules played = rules(board.lattice);
  if (const auto game = try_game(board, played); game && may_hold(board, played))
    source = pick_source(*game, means(Scope::board, table_name(board, played)));
  return source;
}

// False if --table or --board names a board that the dots do not fit in.
bool Which::may_hold(const Board& dots, const Rules& played) {
  const auto part = names_board() && dots.size() > 0 ? try_game(dots, played) : std::nullopt;
  return !part || fit_into(*part, game());
}

Means Which::means(Scope scope, const std::string& likely_name) {
  const auto find = [this, likely_name](const Game& part) {
    const auto fits = [&](const Game& table) { return fit_into(part, table).has_value(); };
    return options_.table ? table_ : search_.find(likely_name, fits);
  };
  return {.scope = scope, .most_on_the_spot = kMaxDotsOnTheSpot, .find_table = find};
}

SourcePtr Which::table_of_marks(const Board& board) {
  if (is_named_board(board)) return table();
  if (!names_board()) return require_table(resolve_game(board.name, options_.rules), board.name);
  throw InputError("the position is drawn on " + board.name + ", but the board is " +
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
  throw RunError("found no table of " + game.rules.game + " on " + game.board.name +
                 " with these rules. To make it, run:\n  " +
                 tbgen_command(board_text, game.rules, game.board.lattice) + "\n" +
                 search_.account());
}

void Which::refuse(const Board& dots, const Rules& played, const std::string& file,
                   const std::string& lead) {
  const std::string count = format_count(dots.size());
  std::string no_sum;
  if (const size_t parts = split_into_parts(dots, played).size(); parts > 1 && !adds_up(played)) {
    no_sum = "They are " + format_count(parts) + " separate parts, but " +
             (!played.normal ? "in misere play the values of parts do not add up"
                             : "distances do not add up over parts") +
             ".\n";
  }
  if (dots.size() > format::kMaxCells) {
    throw TooManyDots(lead + "no table can hold these " + count +
                      " dots: tbgen takes boards of at most " + std::to_string(format::kMaxCells) +
                      " cells" +
                      (no_sum.empty() ? "" : ".\n" + no_sum.substr(0, no_sum.size() - 1)));
  }
  Unsolved unsolved{dots, played, file, {}};
  if (options_.board) unsolved.named = {game().board, *options_.board};
  throw RunError(lead + "no table holds these " + count + " dots, and at most " +
                 std::to_string(kMaxDotsOnTheSpot) + " are solved on the spot.\n" + no_sum +
                 suggest_table(unsolved) + search_.account());
}

}  // namespace crossdot
