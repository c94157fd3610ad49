// WHICH: the options that say which game is meant, and the way from them to its answers.
#pragma once

#include <variant>

#include "cli/command_line.h"
#include "cli/table_search.h"
#include "drawing/reader.h"
#include "play/sum.h"

namespace crossdot {

// Adds --table, --board and RULES.
void add_which_options(Tool& tool);

struct WhichOptions {
  std::optional<std::string> table, board;
  RuleOptions rules;
  std::string dot{};                // the symbols of --dot
  bool marks_on_any_board = false;  // a drawing of marks need not be on the preset's board
};

// Throws InputError if --table comes with --board, or RULES other than --value.
WhichOptions read_which_options(const Arguments& arguments);

// This many dots are solved in milliseconds, and their distances or Grundy values in about a
// second.
constexpr int kMaxDotsOnTheSpot = 25;

// More dots than any board has cells.
struct TooManyDots : RunError {
  using RunError::RunError;
};

class Which {
 public:
  // Opens the file of --table, and checks --board and RULES. No other table is opened yet.
  explicit Which(WhichOptions options,
                 std::vector<std::filesystem::path> folders = table_folders());

  Family family() const;

  // Whether --table or --board was given.
  bool names_board() const { return options_.table || options_.board; }

  // Whether game() is on a board that was asked for, by those options or by a preset such as nimbi.
  bool has_board() const { return names_board() || !find_preset(options_.rules).board.empty(); }

  // Whether a drawing of marks has to be on that board.
  bool binds_marks() const { return options_.marks_on_any_board ? names_board() : has_board(); }

  bool is_named_board(const Board& board) const;

  // What the options say about any drawing.
  const Setting& setting();

  // The game that a number refers to: that of --table, of --board, of the preset, or else 4x4.
  const Game& game();

  // The rules for a drawing on this lattice. Throws InputError if the options rule it out.
  Rules rules(Lattice lattice);

  // The table of game() itself. Throws RunError, with the tbgen command, if there is none.
  const Oracle& table();

  // The same, but a dot game of at most kMaxDotsOnTheSpot cells is solved if it has no table.
  const Oracle& table_or_solve();

  // Answers every subset of `dots`, a mask of `board`: from any table that they fit in, or else by
  // solving them on the spot. `board` is game()'s or any other in the user's coordinates; for a
  // drawing of more than 64 cells, pass a board of just its dots, however many. In the m,n,k family
  // `dots` is ignored and the board needs its own table.
  //
  // Throws InputError if the dots do not fit in the board of --table or --board, and RunError, with
  // the tbgen command, if they are too many. That names `file`, if they were drawn in one.
  Oracle oracle(const Board& board, Mask dots, const std::string& file = "");

  // The same for dot games, but gives nothing where that throws RunError.
  std::optional<Oracle> try_oracle(const Board& board, Mask dots);

  // Where no oracle answers the position itself, the sum of its parts may: in normal play, and
  // unless distances are asked for. It throws as oracle() does.
  std::variant<Oracle, Sum> oracle_or_sum(const Board& board, Mask dots,
                                          const std::string& file = "", bool prefer_sum = false);

 private:
  void check_value(ValueKind wanted) const;
  std::optional<Oracle> find_or_solve(const Game& part, Mask dots, const std::string& likely_name);
  std::optional<Oracle> find_table(const Game& game);
  Oracle require_table(const Game& game, const std::string& board_text);
  [[noreturn]] void refuse(const Board& dots, const Rules& played, const std::string& file,
                           const std::string& lead = "");

  WhichOptions options_;
  TableSearch search_;
  std::optional<Game> game_;
  std::optional<Oracle> table_;  // of game_
  std::optional<Setting> setting_;
};

}  // namespace crossdot
