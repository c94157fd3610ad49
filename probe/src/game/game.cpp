#include "game/game.h"

#include <algorithm>
#include <set>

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

  void add(Mask mask) {
    found_.insert(mask);
    if (found_.size() <= format::kMaxMasks) return;
    throw InputError("these rules give more than " + std::to_string(format::kMaxMasks) +
                     " moves, which is the limit" +
                     (gaps_ ? ": with gaps, a line of n cells has 2^n - 1 moves, so use shorter "
                              "lines or a smaller --max-run"
                            : ""));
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

// Between cells and a header's places.
template <class To, class From>
std::vector<To> converted(const std::vector<From>& places) {
  std::vector<To> all;
  all.reserve(places.size());
  for (const From& place : places) all.push_back({place.column, place.row});
  return all;
}

std::shared_ptr<const OwnMoves> own_moves_of(const format::Description& d, const Board& board) {
  OwnMoves own{!d.pieces.empty(), d.game, "", {}};
  for (const auto& piece : d.pieces) own.entries.push_back({converted<Cell>(piece)});
  if (!own.are_pieces) {
    for (const Mask move : d.masks) own.entries.push_back({board_of_dots(board, move).cells});
  }
  return std::make_shared<const OwnMoves>(std::move(own));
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
    for_each_placement(board, *rules.own, rules.own->entries[i], [&](std::span<const int> bits) {
      Mask mask = 0;
      for (const int index : bits) mask |= bit(index);
      finder.add(mask);
    });
  }
  Game game{std::move(board), std::move(rules), finder.sorted(), {}};
  game.symmetries = find_symmetries(game.board, game.masks);
  return game;
}

std::optional<Game> try_game(const Board& board, const Rules& rules) {
  try {
    if (board.size() <= format::kMaxCells) return make_game(board, rules);
  } catch (const InputError&) {  // too many moves
  }
  return std::nullopt;
}

Game name_game(const std::optional<std::string>& board_text, const RuleOptions& options,
               const std::function<Board(const std::string&)>& other_board) {
  const Preset& preset = find_preset(options);
  if (!board_text && preset.board.empty()) {
    throw InputError((options.own ? options.own->name : std::string(preset.name)) +
                     " needs a board, such as " + (preset.triangular ? "tri5" : "4x4"));
  }
  const std::string name = board_text.value_or(std::string(preset.board));
  const std::optional<Board> named = find_board(name);
  if (!named && other_board == nullptr) throw InputError("'" + name + "' is not a board");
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
    throw InputError("no line of " + std::to_string(rules.k) + " fits on " + board.name);
  }
  if (game.masks.empty()) {
    throw InputError("these rules allow no move on " + board.name + ": no line along " +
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

format::Description describe(const Game& game) {
  format::Description d;
  d.family = game.rules.family;
  d.value = game.rules.value;
  d.version = d.value == default_value(d.family) ? 1 : 2;
  d.normal_play = game.rules.normal ? 1 : 0;
  d.lattice = static_cast<int>(game.board.lattice);
  d.directions = game.rules.directions;
  d.min_run = game.rules.min_run;
  d.max_run = game.rules.max_run;
  d.gaps = game.rules.gaps ? 1 : 0;
  d.k = game.rules.k;
  d.places = converted<format::Description::Place>(game.board.cells);
  if (const auto& own = game.rules.own; own && own->are_pieces) {
    for (const OwnMoves::Entry& piece : own->entries)
      d.pieces.push_back(converted<format::Description::Place>(piece.cells));
  }
  for (const Permutation& symmetry : game.symmetries) format::append(d.symmetries, symmetry);
  d.slots = bits_of(game.board.full());
  d.masks = game.masks;
  d.game = game.rules.game;
  d.board = game.board.name;
  d.generator = std::string("Crossdot ") + crossdot_version();
  return d;
}

Game game_of(const format::Description& d) {
  Game game{{d.board, static_cast<Lattice>(d.lattice), converted<Cell>(d.places)},
            {d.game, d.family, d.directions, d.min_run, d.max_run, d.gaps != 0, d.normal_play != 0,
             d.k, d.value},
            d.masks,
            {}};
  if (d.directions == 0 && d.family == Family::dots) game.rules.own = own_moves_of(d, game.board);
  for (auto first = d.symmetries.begin(); first != d.symmetries.end(); first += d.cells()) {
    game.symmetries.emplace_back(first, first + d.cells());
  }
  return game;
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
  if (options.value) text.append(" --value ").append(value_word(*options.value));
  return text;
}

}  // namespace crossdot
