// WHICH: the options that say which game is meant, and the way from them to its answers.
#pragma once

#include <map>

#include "cli/solving.h"
#include "cli/table_search.h"
#include "drawing/reader.h"
#include "play/evaluate.h"

namespace crossdot {

// Adds --table, --board and RULES.
void add_which_options(Tool& tool);

struct WhichOptions {
  std::optional<std::string> table, board;
  RuleOptions rules;
  std::string dot{};                // the symbols of --dot
  bool marks_on_any_board = false;  // a drawing of marks need not be on the preset's board
  Limits limits{};
};

// Throws if --table comes with --board, or RULES other than --value.
WhichOptions read_which_options(const Arguments& arguments);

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
  const Premises& premises();

  // The game that a number refers to: that of --table, of --board, of the preset, or else 4x4.
  const Game& game();

  // The rules for a drawing on this lattice. Throws if the options rule it out.
  Rules rules(Lattice lattice);

  // The table of game() itself. Throws, with the tbgen command, if there is none.
  const SourcePtr& table();

  // The same, but a dot game that has no table is solved if that fits in memory.
  const SourcePtr& table_or_solve();

  // What answers a position. `board` is game()'s or any other in the user's coordinates; for a
  // drawing of more than 64 cells, pass a board of just its dots, however many. In the m,n,k family
  // the board needs its own table.
  //
  // Throws if the dots do not fit in the board of --table or --board, and also, with
  // the tbgen command, if nothing can try them. That names `file`, if they were drawn in one.
  std::vector<Part> sources(const Board& board, uint64_t position, Scope scope,
                            const std::string& file = "");

  // The same for the value and the moves of one position. It also throws if the search gives up.
  Evaluation evaluate(std::span<const Part> parts, Detail detail, const Board& board,
                      uint64_t position, const std::string& file);

  const Solving& solving() const { return solving_; }

  // For many positions: what answers all those of a board at little cost, or null if each needs its
  // own sources.
  const SourcePtr& board_source(const Board& board);

 private:
  void check_value(ValueKind wanted) const;
  bool may_hold(const Board& dots, const Rules& played);
  Means means(Scope scope, const std::string& likely_name);
  SourcePtr find_table(const Game& game);
  SourcePtr require_table(const Game& game, const std::string& board_text);
  SourcePtr table_of_marks(const Board& board);
  [[noreturn]] void refuse(const Board& dots, const Rules& played, const std::string& file,
                           const std::string& cause, const std::string& lead = "");

  WhichOptions options_;
  TableSearch search_;
  Solving solving_;
  std::optional<Game> game_;
  SourcePtr table_;  // of game_
  std::map<std::pair<Lattice, std::vector<Cell>>, SourcePtr> board_sources_;
  std::optional<Premises> premises_;
};

}  // namespace crossdot
