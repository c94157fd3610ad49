#include "cli/commands.h"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "game/text.h"

namespace crossdot {

std::string shell_word(std::string word) {
  if (word.starts_with('-')) word.insert(0, "./");
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '/' || c == '-' || c == '_';
  };
  if (std::all_of(word.begin(), word.end(), plain)) return word;
  if (printable(word) != word) {
    std::ostringstream escaped;
    for (const unsigned char c : word) {
      if (plain(c)) {
        escaped << c;
      } else {
        escaped << '\\' << (c >> 6) << (c >> 3 & 7) << (c & 7);
      }
    }
    return "$'" + escaped.str() + "'";
  }
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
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

std::string tbgen_command(const std::string& board, const Rules& rules, Lattice lattice) {
  std::string own;
  if (rules.own) {
    own = (rules.own->are_pieces ? " --pieces " : " --move-list ") +
          (rules.own->file.empty() ? "FILE" : shell_word(rules.own->file));
  }
  return "tbgen " + shell_word(board) + own + rule_arguments(rules, lattice);
}

std::string tbgen_command(const Game& game, const Rules& rules) {
  const std::string& name = game.board.name;
  return tbgen_command(find_board(name) ? name : name + ".txt", rules, game.board.lattice);
}

}  // namespace crossdot
