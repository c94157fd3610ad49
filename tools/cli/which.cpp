#include "cli/which.h"

#include <algorithm>

#include "cli/printable.h"
#include "cli/rule_options.h"
#include "cli/suggestion.h"
#include "cli/units.h"
#include "drawing/game_files.h"
#include "game/notation.h"
#include "game/parts.h"
#include "play/fit.h"
#include "system/error.h"

namespace crossdot {
namespace {

Oracle open_named_table(const std::string& path) {
  if (path.empty()) throw InputError("--table needs a file name");
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) {
    throw RunError(path + ": no such file. To make it, run:\n  " + tbgen_command_for_file(path));
  }
  return Oracle(path);
}

Board dots_alone(const Board& board, Mask dots) {
  return board.size() > format::kMaxCells ? board : board_of_dots(board, dots);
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

const Oracle& Which::table() {
  if (!table_) table_ = require_table(game(), options_.board.value_or(game().board.name));
  return *table_;
}

const Oracle& Which::table_or_solve() {
  if (!table_) table_ = find_table(game());
  if (!table_ && family() == Family::dots && game().board.size() <= kMaxDotsOnTheSpot) {
    table_ = Oracle::solving(game());
  }
  return table();
}

Oracle Which::oracle(const Board& board, Mask dots, const std::string& file) {
  if (family() == Family::mnk) {
    if (is_named_board(board)) return table();
    if (names_board()) {
      throw InputError("the position is drawn on " + board.name + ", but the board is " +
                       std::to_string(game().board.width()) + "x" +
                       std::to_string(game().board.height()));
    }
    return require_table(resolve_game(board.name, options_.rules), board.name);
  }
  if (auto found = try_oracle(board, dots)) return *found;
  refuse(dots_alone(board, dots), rules(board.lattice), file);
}

std::optional<Oracle> Which::try_oracle(const Board& board, Mask dots) {
  if (table_ && is_named_board(board)) return table_;
  if (board.size() > format::kMaxCells) return std::nullopt;
  const Rules played = rules(board.lattice);
  // No board is empty, so the position with no dot is looked up on a board of one cell.
  const Game part = make_game(
      dots == 0 ? Board{board.name, board.lattice, {Cell{}}} : board_of_dots(board, dots), played);
  if (names_board() && !fit_into(part, game())) {
    throw InputError("these " + std::to_string(part.board.size()) + " dots do not fit in " +
                     (options_.table ? "the board of " + *options_.table : *options_.board) +
                     "; leave out " + (options_.table ? "--table" : "--board") +
                     " to use any table that they fit in");
  }
  return find_or_solve(part, dots, table_name(board, played));
}

std::optional<Oracle> Which::find_or_solve(const Game& part, Mask dots,
                                           const std::string& likely_name) {
  std::optional<Permutation> cells;
  const auto fits = [&](const Game& table) { return (cells = fit_into(part, table)).has_value(); };
  const std::optional<Oracle> table = options_.table ? table_ : search_.find(likely_name, fits);
  if (table && fits(game_of(table->description()))) return table->part(dots, *cells);

  if (part.board.size() > kMaxDotsOnTheSpot) return std::nullopt;
  return Oracle::solving(part).part(dots, bits_of(part.board.full()));
}

std::variant<Oracle, Sum> Which::oracle_or_sum(const Board& board, Mask dots,
                                               const std::string& file, bool prefer_sum) {
  if (family() == Family::mnk) return oracle(board, dots, file);
  Rules played = rules(board.lattice);
  const bool adds = played.normal && played.value != ValueKind::distance &&
                    (!options_.table || played.value == ValueKind::grundy);
  if (!adds) return oracle(board, dots, file);

  const Board all = dots_alone(board, dots);
  const std::vector<Board> parts = split_into_parts(all, played);
  if (parts.size() == 1 && parts[0].size() == all.size()) return oracle(board, dots, file);
  try {
    auto whole = try_oracle(board, dots);
    if (whole && (!prefer_sum || parts.size() < 2)) return *whole;
  } catch (const InputError&) {  // too many moves or too wide for the table, which no part may be
    if (options_.board) throw;
  }
  played.value = ValueKind::grundy;
  return Sum(all, played, [&](const Board& part) {
    std::optional<Oracle> found;
    if (part.size() <= format::kMaxCells)
      found = find_or_solve(make_game(part, played), part.full(), table_name(board, played));
    if (!found)
      refuse(part, played, "", "the part at " + cell_name(part.cells[0]) + " is too large: ");
    return *found;
  });
}

bool Which::is_named_board(const Board& board) const {
  return game_ && board.lattice == game_->board.lattice && board.cells == game_->board.cells;
}

std::optional<Oracle> Which::find_table(const Game& game) {
  return search_.find(table_name(game.board, game.rules),
                      [&](const Game& other) { return same_game(game, other); });
}

Oracle Which::require_table(const Game& game, const std::string& board_text) {
  if (auto table = find_table(game)) return *table;
  throw RunError("found no table of " + game.rules.game + " on " + game.board.name +
                 " with these rules. To make it, run:\n  " +
                 tbgen_command(board_text, game.rules, game.board.lattice) + "\n" +
                 search_.account());
}

void Which::refuse(const Board& dots, const Rules& played, const std::string& file,
                   const std::string& lead) {
  const std::string count = format_count(dots.size());
  std::string no_sum;
  if (const size_t parts = split_into_parts(dots, played).size();
      parts > 1 && (!played.normal || played.value == ValueKind::distance)) {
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
