#include "game/game.h"

#include <algorithm>
#include <set>

#include "game/symmetry.h"
#include "system/error.h"

namespace crossdot {
namespace {

// Cell `first` and the later cells of its line, up to the first hole unless there are gaps.
std::vector<int> ray(const Board& board, int first, Cell step, bool gaps) {
  std::vector<int> cells{first};
  const Cell start = board.cells[first];
  for (int next = first + 1; next < board.size(); ++next) {
    const Cell by{board.cells[next].column - start.column, board.cells[next].row - start.row};
    const int steps = step.row != 0 ? by.row : by.column;
    const bool on_line = by == Cell{steps * step.column, steps * step.row};
    if (on_line && (gaps || steps == static_cast<int>(cells.size()))) cells.push_back(next);
  }
  return cells;
}

class MaskFinder {
 public:
  explicit MaskFinder(const Rules& rules)
      : gaps_(rules.gaps),
        shortest_(rules.family == Family::mnk ? rules.k : rules.min_run),
        longest_(rules.family == Family::mnk ? rules.k : rules.max_run) {}

  // Adds `taken` and all its extensions by cells of `rest`.
  void extend(Mask taken, std::span<const int> rest) {
    const int length = std::popcount(taken);
    if (length + static_cast<int>(rest.size()) < shortest_) return;
    if (length >= shortest_) found_.insert(taken);
    if (found_.size() > format::kMaxMasks) {
      throw InputError("these rules give more than " + std::to_string(format::kMaxMasks) +
                       " moves, which is the limit: with gaps, a line of n cells has 2^n - 1 " +
                       "moves, so use shorter lines or a smaller --max-run");
    }
    if (length == longest_) return;
    for (size_t i = 0; i < rest.size() && (gaps_ || i == 0); ++i) {
      extend(taken | bit(rest[i]), rest.subspan(i + 1));
    }
  }

  std::vector<Mask> sorted() const { return {found_.begin(), found_.end()}; }

 private:
  bool gaps_;
  int shortest_, longest_;
  std::set<Mask> found_;
};

void check_mnk_board(const Board& board) {
  if (board.lattice != Lattice::square || board.size() != int64_t{board.width()} * board.height()) {
    throw InputError("k in a row is played on a rectangle, and " + board.name + " is not one");
  }
  if (board.size() > format::kMaxMnkCells) {
    throw InputError("board " + board.name + " is too large: k in a row takes at most " +
                     std::to_string(format::kMaxMnkCells) + " cells");
  }
}

}  // namespace

Game make_game(Board board, Rules rules) {
  MaskFinder finder(rules);
  for (const Direction& direction : kDirections) {
    if ((rules.directions & direction.flag) == 0) continue;
    for (int first = 0; first < board.size(); ++first) {
      const std::vector<int> cells = ray(board, first, direction.step, rules.gaps);
      finder.extend(bit(first), std::span(cells).subspan(1));
    }
  }
  Game game{std::move(board), std::move(rules), finder.sorted(), {}};
  game.symmetries = find_symmetries(game.board, game.masks);
  return game;
}

Game resolve_game(const std::optional<std::string>& board_text, const RuleOptions& options,
                  const std::function<Board(const std::string&)>& other_board) {
  const Preset& preset = find_preset(options);
  if (!board_text && preset.board.empty()) {
    throw InputError(std::string(preset.name) + " needs a board, such as " +
                     (preset.triangular ? "tri5" : "4x4"));
  }
  const std::string name = board_text.value_or(std::string(preset.board));
  const std::optional<Board> named = find_board(name);
  if (!named && other_board == nullptr) throw InputError("'" + name + "' is not a board");
  const Board board = named ? *named : other_board(name);
  const Rules rules = resolve_rules(options, board.lattice);
  if (rules.family == Family::mnk) check_mnk_board(board);
  Game game = make_game(board, rules);
  if (game.masks.empty() && rules.family == Family::mnk) {
    throw InputError("no line of " + std::to_string(rules.k) + " fits on " + board.name);
  }
  if (game.masks.empty()) {
    throw InputError("these rules allow no move on " + board.name + ": no line along " +
                     direction_letters(rules.directions) + " has " + std::to_string(rules.min_run) +
                     " cells");
  }
  return game;
}

format::Description describe(const Game& game) {
  format::Description d;
  d.family = game.rules.family;
  d.value = default_value(d.family);
  d.normal_play = game.rules.normal ? 1 : 0;
  d.lattice = static_cast<int>(game.board.lattice);
  d.directions = game.rules.directions;
  d.min_run = game.rules.min_run;
  d.max_run = game.rules.max_run;
  d.gaps = game.rules.gaps ? 1 : 0;
  d.k = game.rules.k;
  for (const Cell cell : game.board.cells) d.places.push_back({cell.column, cell.row});
  for (const Permutation& symmetry : game.symmetries) format::append(d.symmetries, symmetry);
  d.masks = game.masks;
  d.game = game.rules.game;
  d.board = game.board.name;
  d.generator = std::string("Crossdot ") + crossdot_version();
  return d;
}

Game game_of(const format::Description& d) {
  Game game{
      {d.board, static_cast<Lattice>(d.lattice), {}},
      {d.game, d.family, d.directions, d.min_run, d.max_run, d.gaps != 0, d.normal_play != 0, d.k},
      d.masks,
      {}};
  for (const auto& place : d.places) game.board.cells.push_back({place.column, place.row});
  for (auto first = d.symmetries.begin(); first != d.symmetries.end(); first += d.cells()) {
    game.symmetries.emplace_back(first, first + d.cells());
  }
  return game;
}

bool same_game(const Game& one, const Game& other) {
  return one.rules.family == other.rules.family && one.rules.normal == other.rules.normal &&
         one.board.lattice == other.board.lattice && one.board.cells == other.board.cells &&
         one.masks == other.masks;
}

std::string table_name(const Board& board, const Rules& rules) {
  const RuleOptions options = options_for(rules, board.lattice);
  std::string name = board.name;
  if (options.game && *options.game != board.name) name += "-" + *options.game;
  if (options.normal) name += "-normal";
  if (options.directions) name += "-" + *options.directions;
  if (options.min_run) name += "-min" + std::to_string(*options.min_run);
  if (options.max_run) name += "-max" + std::to_string(*options.max_run);
  if (options.gaps) name += *options.gaps ? "-gaps" : "-nogaps";
  if (options.k) name += "-k" + std::to_string(*options.k);
  return name + ".cdtb";
}

std::string compact_name(const std::string& full_name) {
  return full_name.substr(0, full_name.rfind(".cdtb")) + "-compact.cdtb";
}

std::string rule_arguments(const Rules& rules, Lattice lattice) {
  const RuleOptions options = options_for(rules, lattice);
  std::string text;
  if (options.game) text += " --game " + *options.game;
  if (options.normal) text += " --normal";
  if (options.directions) text += " --directions " + *options.directions;
  if (options.min_run) text += " --min-run " + std::to_string(*options.min_run);
  if (options.max_run) text += " --max-run " + std::to_string(*options.max_run);
  if (options.gaps) text += *options.gaps ? " --gaps" : " --no-gaps";
  if (options.k) text += " --k " + std::to_string(*options.k);
  return text;
}

}  // namespace crossdot
