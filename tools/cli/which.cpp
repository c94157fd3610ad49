#include "cli/which.h"

#include <algorithm>
#include <climits>

#include "cli/printable.h"
#include "cli/rule_options.h"
#include "drawing/shape_file.h"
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

// The smallest rectangle or triangle around the cells, unless it is too large for a board.
std::optional<Board> board_around(const Board& board) {
  int left = INT_MAX, slant = INT_MAX;
  for (const Cell cell : board.cells) {
    left = std::min(left, cell.column);
    slant = std::min(slant, cell.row - cell.column);
  }
  if (board.lattice == Lattice::triangular) {
    const int rows = board.height() - left - slant;
    if (int64_t{rows} * (rows + 1) / 2 > format::kMaxCells) return std::nullopt;
    return triangle(rows);
  }
  const int width = board.width() - left, height = board.height() - board.cells.front().row;
  if (int64_t{width} * height > format::kMaxCells) return std::nullopt;
  return rectangle(width, height);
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
  if (options.table && (options.board || options.rules != RuleOptions{})) {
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
  } else if (options_.board) {
    game_ = resolve_game(options_.board, options_.rules, shape_reader(options_.rules));
  } else {
    rules(find_preset(options_.rules).triangular ? Lattice::triangular : Lattice::square);
  }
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
  throw RunError("no table holds these " + std::to_string(std::popcount(dots)) +
                 " dots, and at most " + std::to_string(kMaxDotsOnTheSpot) +
                 " are solved on the spot. " + how_to_solve(board, dots, file) + "\n" +
                 search_.account());
}

std::optional<Oracle> Which::try_oracle(const Board& board, Mask dots) {
  if (table_ && is_named_board(board)) return table_;
  const Rules played = rules(board.lattice);
  // No board is empty, so the position with no dot is looked up on a board of one cell.
  const Game part = make_game(
      dots == 0 ? Board{board.name, board.lattice, {Cell{}}} : board_of_dots(board, dots), played);

  std::optional<Permutation> cells;
  const auto fits = [&](const Game& table) { return (cells = fit_into(part, table)).has_value(); };
  if (names_board() && !fits(game())) {
    throw InputError("these " + std::to_string(part.board.size()) + " dots do not fit in " +
                     (options_.table ? "the board of " + *options_.table : *options_.board) +
                     "; leave out " + (options_.table ? "--table" : "--board") +
                     " to use any table that they fit in");
  }
  const std::optional<Oracle> table =
      options_.table ? table_ : search_.find(table_name(board, played), fits);
  if (table && fits(game_of(table->description()))) return table->part(dots, *cells);

  if (part.board.size() > kMaxDotsOnTheSpot) return std::nullopt;
  return Oracle::solving(part).part(dots, bits_of(part.board.full()));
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

std::string Which::how_to_solve(const Board& board, Mask dots, const std::string& file) {
  const auto command = [&](const std::string& text) {
    return "run:\n  " + tbgen_command(text, rules(board.lattice), board.lattice);
  };
  if (options_.board) return "To make the table, " + command(*options_.board);

  const Board part = board_of_dots(board, dots);
  const std::string shape =
      file.empty() ? "save the drawing as shape.txt and " + command("shape.txt") : command(file);
  const std::optional<Board> around = board_around(part);
  if (!around) return "To make a table of just these dots, " + shape;
  std::string whole = "To make a table, " + command(around->name);
  if (around->size() == part.size()) return whole;
  return whole + "\nFor a smaller one of just these dots, " + shape;
}

}  // namespace crossdot
