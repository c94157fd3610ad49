#include "game/rules.h"

#include <algorithm>

#include "system/error.h"

namespace crossdot {
namespace {

// clang-format off
constexpr Preset kPresets[] = {
  // name            board    family        triangular  lines  runs  gaps   k
  {"crossing-dot",   "",      Family::dots, false,      "hvda", 1, 0, false, 0, "hvda, any run"},
  {"tactix",         "",      Family::dots, false,      "hv",   1, 0, false, 0, "hv, any run"},
  {"triangular-nim", "",      Family::dots, true,       "hvd",  1, 0, false, 0, "triN, hvd, any run"},
  {"nimbi",          "nimbi", Family::dots, true,       "hvd",  1, 0, false, 0, "tri5 without its corners, hvd, any run"},
  {"kayles",         "",      Family::dots, false,      "h",    1, 2, false, 0, "h, runs of 1 or 2"},
  {"dawsons-kayles", "",      Family::dots, false,      "h",    2, 2, false, 0, "h, runs of exactly 2"},
  {"cram",           "",      Family::dots, false,      "hv",   2, 2, false, 0, "hv, runs of exactly 2"},
  {"juvavum",        "",      Family::dots, false,      "hv",   1, 0, true,  0, "hv, gaps"},
  {"nim",            "",      Family::dots, false,      "h",    1, 0, true,  0, "h, gaps"},
  {"mnk",            "",      Family::mnk,  false,      "hvda", 0, 0, false, 0, "k in a row on WxH; needs a k"},
  {"tic-tac-toe",    "3x3",   Family::mnk,  false,      "hvda", 0, 0, false, 3, "3 in a row on 3x3"},
};
// clang-format on

int parse_directions(std::string_view letters) {
  int directions = 0;
  for (const char letter : letters) {
    const auto* found = std::find_if(std::begin(kDirections), std::end(kDirections),
                                     [&](const Direction& d) { return d.letter == letter; });
    if (found == std::end(kDirections)) {
      throw bad_input("`directions` takes the letters h, v, d and a, not '" + std::string(letters) +
                      "'");
    }
    directions |= found->flag;
  }
  if (directions == 0) throw bad_input("`directions` needs at least one of h, v, d and a");
  return directions;
}

Rules preset_rules(const Preset& preset, Lattice lattice) {
  int directions = parse_directions(preset.directions);
  if (lattice == Lattice::triangular) directions &= ~CROSSDOT_DIRECTION_A;
  return {std::string(preset.name),
          preset.family,
          directions,
          preset.min_run,
          preset.max_run,
          preset.gaps,
          preset.family == Family::mnk,
          preset.k,
          default_value(preset.family)};
}

int checked_length(const char* option, int length) {
  if (length < 1 || length > kMaxCells) {
    throw bad_input(std::string(option) + " must be from 1 to " + std::to_string(kMaxCells) +
                    ", not " + std::to_string(length));
  }
  return length;
}

void override_mnk(const RuleOptions& options, Rules& rules) {
  const std::pair<const char*, bool> foreign[] = {
      {"`directions`", options.directions.has_value()},
      {"`min_run`", options.min_run.has_value()},
      {"`max_run`", options.max_run.has_value()},
      {"`gaps`", options.gaps.has_value()},
      {"`normal`", options.normal},
      {"`value` grundy", options.value == ValueKind::grundy}};
  for (const auto& [option, given] : foreign) {
    if (given) throw bad_input(option + (" is for dot games, not for " + rules.game));
  }
  if (options.k) rules.k = checked_length("`k`", *options.k);
  if (rules.k == 0) throw bad_input("mnk needs `k`, the length of a winning line");
}

void override_dots(const RuleOptions& options, Lattice lattice, Rules& rules) {
  if (options.k) throw bad_input("`k` is for mnk, not for " + rules.game);
  if (options.directions) rules.directions = parse_directions(*options.directions);
  if (lattice == Lattice::triangular && (rules.directions & CROSSDOT_DIRECTION_A) != 0) {
    throw bad_input("a triangular board has lines along h, v and d, but not along a");
  }
  if (options.min_run) rules.min_run = checked_length("`min_run`", *options.min_run);
  if (options.max_run) rules.max_run = checked_length("`max_run`", *options.max_run);
  if (rules.max_run != 0 && rules.min_run > rules.max_run) {
    throw bad_input("the shortest run (" + std::to_string(rules.min_run) +
                    ") is longer than the longest (" + std::to_string(rules.max_run) +
                    "): check `min_run` and `max_run` against the rules of " + rules.game);
  }
  rules.gaps = options.gaps.value_or(rules.gaps);
  rules.normal = options.normal;
  rules.value = options.value.value_or(rules.value);
}

Rules own_rules(const RuleOptions& options) {
  if (options.game || options.directions || options.min_run || options.max_run || options.gaps ||
      options.k) {
    throw bad_input(
        std::string(options.own->are_pieces ? "`pieces`" : "`move_list`") +
        " gives all the moves, so of the other rules only `normal` and `value` go with it");
  }
  return {.game = options.own->name,
          .normal = options.normal,
          .value = options.value.value_or(ValueKind::outcome),
          .own = options.own};
}

}  // namespace

std::string direction_letters(int directions) {
  std::string letters;
  for (const Direction& direction : kDirections) {
    if ((directions & direction.flag) != 0) letters += direction.letter;
  }
  return letters;
}

std::span<const Preset> presets() { return kPresets; }

ValueKind parse_value_kind(const std::string& word) {
  const auto* found = std::find(std::begin(kValueWords), std::end(kValueWords), word);
  if (found != std::end(kValueWords)) return static_cast<ValueKind>(found - kValueWords);
  throw bad_input("`value` is outcome, distance or grundy, not '" + word + "'");
}

const Preset& find_preset(const RuleOptions& options) {
  std::string names;
  for (const Preset& preset : kPresets) {
    if (!options.game || preset.name == *options.game) return preset;
    names.append(names.empty() ? "" : ", ").append(preset.name);
  }
  throw bad_input("unknown game '" + *options.game + "'; the games are " + names);
}

Rules resolve_rules(const RuleOptions& options, Lattice lattice) {
  if (options.own) return own_rules(options);
  const Preset& preset = find_preset(options);
  Rules rules = preset_rules(preset, lattice);
  if (preset.triangular && lattice != Lattice::triangular) {
    throw bad_input(rules.game + " is played on a triangular board, such as tri5");
  }
  if (rules.family == Family::mnk) {
    override_mnk(options, rules);
  } else {
    override_dots(options, lattice, rules);
  }
  return rules;
}

RuleOptions options_for(const Rules& rules, Lattice lattice) {
  RuleOptions options;
  if (rules.value != default_value(rules.family)) options.value = rules.value;
  options.normal = rules.normal && rules.family == Family::dots;
  options.own = rules.own;
  if (rules.own) return options;
  if (rules.game != kPresets[0].name) options.game = rules.game;
  const Rules base = preset_rules(find_preset(options), lattice);
  if (rules.directions != base.directions) options.directions = direction_letters(rules.directions);
  if (rules.min_run != base.min_run) options.min_run = rules.min_run;
  if (rules.max_run != base.max_run) options.max_run = rules.max_run;
  if (rules.gaps != base.gaps) options.gaps = rules.gaps;
  if (rules.k != base.k) options.k = rules.k;
  return options;
}

}  // namespace crossdot
