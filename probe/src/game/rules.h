// The rules of a game: a preset, and the options that override it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/board.h"

namespace crossdot {

// How a family's things are called.
struct FamilyWords {
  const char *name, *masks, *start, *pieces;
  bool has_draws;
};

constexpr FamilyWords words_of(Family family) {
  return family == Family::mnk ? FamilyWords{"mnk", "lines", "empty board", "marks", true}
                               : FamilyWords{"dots", "moves", "full board", "dots", false};
}

struct Direction {
  char letter;
  int flag;  // CROSSDOT_DIRECTION_*
  Cell step;
};

inline constexpr Direction kDirections[] = {{'h', CROSSDOT_DIRECTION_H, {1, 0}},
                                            {'v', CROSSDOT_DIRECTION_V, {0, 1}},
                                            {'d', CROSSDOT_DIRECTION_D, {1, 1}},
                                            {'a', CROSSDOT_DIRECTION_A, {-1, 1}}};

// Such as "hvd".
std::string direction_letters(int directions);

constexpr size_t kMaxMasks = 65535, kMaxPieces = 255;

// The moves of a game that no preset has.
struct OwnMoves {
  struct Entry {
    std::vector<Cell> cells;  // in reading order
    int line = 0;             // of the file
  };

  // If so, every placement of an entry is a move, turned or not. Otherwise the entries are.
  bool are_pieces = false;
  std::string name;  // of the game
  std::string file;  // empty if they come from a table
  std::vector<Entry> entries;
};

struct Rules {
  std::string game;  // the name of the preset or of the own moves
  Family family = Family::dots;
  int directions = 0;  // a sum of flags
  int min_run = 0;
  int max_run = 0;  // 0 for no limit
  bool gaps = false;
  bool normal = false;  // a player with no move loses
  int k = 0;
  ValueKind value = ValueKind::outcome;   // what is to be known of a position
  std::shared_ptr<const OwnMoves> own{};  // with these there are no directions or runs

  // Whether the moves are the same after a shift. Listed ones stay where they are.
  bool shifts() const { return !own || own->are_pieces; }

  bool operator==(const Rules&) const = default;
};

struct Preset {
  std::string_view name;
  std::string_view board;  // used when none is given; may be empty
  Family family;
  bool triangular;  // played on triangular boards only
  std::string_view directions;
  int min_run, max_run;
  bool gaps;
  int k;
  std::string_view help;
};

// The default comes first.
std::span<const Preset> presets();

// RULES of the command line, as given.
struct RuleOptions {
  std::optional<std::string> game{}, directions{};
  std::optional<int> min_run{}, max_run{}, k{};
  std::optional<bool> gaps{};
  bool normal = false;
  std::optional<ValueKind> value{};
  std::shared_ptr<const OwnMoves> own{};

  bool operator==(const RuleOptions&) const = default;
};

// Throws unless it is one of kValueWords.
ValueKind parse_value_kind(const std::string& word);

const Preset& find_preset(const RuleOptions& options);

// Refuses options that contradict each other, the preset or the lattice.
Rules resolve_rules(const RuleOptions& options, Lattice lattice);

// The fewest options that resolve to these rules.
RuleOptions options_for(const Rules& rules, Lattice lattice);

}  // namespace crossdot
