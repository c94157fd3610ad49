#include "game/game.h"

#include <algorithm>

#include "game/own_moves.h"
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

  // Few moves are found twice, so the list is seldom sorted.
  void add(Mask mask) {
    found_.push_back(mask);
    if (found_.size() > 2 * kMaxMasks) sorted();
  }

  // Adds `taken` and all its extensions by cells of `rest`.
  void extend(Mask taken, std::span<const int> rest) {
    const int length = std::popcount(taken);
    if (length + static_cast<int>(rest.size()) < shortest_) return;
    if (length >= shortest_) add(taken);
    if (length == longest_) return;
    for (size_t i = 0; i < rest.size() && (gaps_ || i == 0); ++i) {
      extend(taken | bit(rest[i]), rest.subspan(i + 1));
    }
  }

  const std::vector<Mask>& sorted() {
    std::sort(found_.begin(), found_.end());
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    if (found_.size() <= kMaxMasks) return found_;
    throw bad_input("these rules give more than " + std::to_string(kMaxMasks) +
                    " moves, which is the limit" +
                    (gaps_ ? ": with gaps, a line of n cells has 2^n - 1 moves, so use shorter "
                             "lines or a smaller `max_run`"
                           : ""));
  }

 private:
  bool gaps_;
  int shortest_, longest_;
  std::vector<Mask> found_;
};

void check_mnk_board(const Board& board) {
  if (board.lattice != Lattice::square || board.size() != int64_t{board.width()} * board.height()) {
    throw bad_input("k in a row is played on a rectangle, and " + board.name + " is not one");
  }
  if (board.size() > kMaxMnkCells) {
    throw bad_input("board " + board.name + " is too large: k in a row takes at most " +
                    std::to_string(kMaxMnkCells) + " cells");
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
  for (size_t i = 0; rules.own && i < rules.own->entries.size(); ++i) {
    for_each_placement(board, *rules.own, rules.own->entries[i],
                       [&](std::span<const int> bits) { finder.add(mask_of(bits)); });
  }
  Game game{std::move(board), std::move(rules), finder.sorted(), {}};
  game.symmetries = find_symmetries(game.board, game.masks);
  return game;
}

std::optional<Game> try_game(const Board& board, const Rules& rules) {
  try {
    if (board.size() <= kMaxCells) return make_game(board, rules);
  } catch (const Failure&) {  // too many moves
  }
  return std::nullopt;
}

Game name_game(const std::optional<std::string>& board_text, const RuleOptions& options,
               const std::function<Board(const std::string&)>& other_board) {
  const Preset& preset = find_preset(options);
  if (!board_text && preset.board.empty()) {
    throw bad_input((options.own ? options.own->name : std::string(preset.name)) +
                    " needs a board, such as " + (preset.triangular ? "tri5" : "4x4"));
  }
  const std::string name = board_text.value_or(std::string(preset.board));
  const std::optional<Board> named = find_board(name);
  if (!named && other_board == nullptr) throw bad_input("'" + name + "' is not a board");
  const Board board = named ? *named : other_board(name);
  const Rules rules = resolve_rules(options, board.lattice);
  if (rules.family == Family::mnk) check_mnk_board(board);
  return make_game(board, rules);
}

void check_moves(const Game& game) {
  const Board& board = game.board;
  const Rules& rules = game.rules;
  if (rules.own) check_own_moves(board, *rules.own);
  if (game.masks.empty() && rules.family == Family::mnk) {
    throw bad_input("no line of " + std::to_string(rules.k) + " fits on " + board.name);
  }
  if (game.masks.empty()) {
    throw bad_input("these rules allow no move on " + board.name + ": no line along " +
                    direction_letters(rules.directions) + " has " + std::to_string(rules.min_run) +
                    " cells");
  }
}

Game resolve_game(const std::optional<std::string>& board, const RuleOptions& options,
                  const std::function<Board(const std::string&)>& other_board) {
  Game game = name_game(board, options, other_board);
  check_moves(game);
  return game;
}

std::vector<Mask> shortest_moves(const Rules& rules, std::vector<Mask> moves) {
  if (!rules.own)
    std::erase_if(moves, [&](Mask move) { return std::popcount(move) > rules.min_run; });
  return moves;
}

bool same_game(const Game& one, const Game& other) {
  return one.rules.family == other.rules.family && one.rules.normal == other.rules.normal &&
         one.rules.value == other.rules.value && one.board.lattice == other.board.lattice &&
         one.board.cells == other.board.cells && one.masks == other.masks;
}

std::string table_name(const Board& board, const Rules& rules) {
  const RuleOptions options = options_for(rules, board.lattice);
  std::string name = board.name;
  if (options.game && *options.game != board.name) name += "-" + *options.game;
  if (options.own) name += "-" + options.own->name;
  if (options.normal) name += "-normal";
  if (options.directions) name += "-" + *options.directions;
  if (options.min_run) name += "-min" + std::to_string(*options.min_run);
  if (options.max_run) name += "-max" + std::to_string(*options.max_run);
  if (options.gaps) name += *options.gaps ? "-gaps" : "-nogaps";
  if (options.k) name += "-k" + std::to_string(*options.k);
  if (options.value) name.append("-").append(value_word(*options.value));
  return name + ".cdtb";
}

std::string compact_name(const std::string& full_name) {
  return full_name.substr(0, full_name.rfind(".cdtb")) + "-compact.cdtb";
}

}  // namespace crossdot
