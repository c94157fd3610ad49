#include "tbplay/tbplay.h"

#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "board/drawing_reader.h"
#include "board/error.h"
#include "board/notation.h"
#include "tbplay/game_loop.h"
#include "tbplay/start.h"

namespace crossdot {
namespace {

Tool make_tool() {
  Tool tool;
  tool.name = "tbplay";
  tool.usage =
      "Plays a game in the terminal, against a computer that reads its moves from a table.\n\n"
      "Usage: tbplay [POSITION | --file FILE] [options]\n\n"
      "POSITION is where the game starts: a number or a picture, as for tbprobe.\n\n"
      "Examples:\n"
      "  tbplay --board 4x4\n"
      "  tbplay 0111/1011/1110/1000 --level easy\n"
      "  tbplay --game tic-tac-toe --first computer --second human\n";
  po::options_description game("The game", 100);
  auto add = game.add_options();
  add("file", text_value("FILE"), "start from the board drawn in FILE; - is standard input");
  add("first", text_value("WHO"), "who moves first: human or computer (default: human)");
  add("second", text_value("WHO"), "who moves second (default: the other of the two)");
  add("level", text_value("LEVEL"), "easy, medium, hard or perfect (default: perfect)");
  add("seed", text_value("S"), "makes the moves of the easier levels repeatable");
  tool.options.add(game);
  add_which_options(tool);
  return tool;
}

std::optional<Player> read_player(const Arguments& arguments, const std::string& option) {
  const auto word = arguments.text(option);
  if (!word) return std::nullopt;
  if (*word == "human") return Player::human;
  if (*word == "computer") return Player::computer;
  throw InputError("--" + option + " is human or computer, not " + quote(*word));
}

Players read_players(const Arguments& arguments) {
  const auto other = [](Player one) {
    return one == Player::human ? Player::computer : Player::human;
  };
  const auto second = read_player(arguments, "second");
  const Player first =
      read_player(arguments, "first").value_or(other(second.value_or(Player::computer)));
  return {first, second.value_or(other(first))};
}

std::unique_ptr<Referee> read_start(const Arguments& arguments, const Players& players) {
  const std::vector<std::string>& words = arguments.operands();
  const auto file = arguments.text("file");
  if (words.size() + (file ? 1 : 0) > 1) {
    throw InputError("a game has one start: give one POSITION or --file");
  }
  const bool human = players[0] == Player::human || players[1] == Player::human;
  if (file == "-" && human && ::isatty(STDIN_FILENO) == 0) {
    throw InputError("--file - leaves no input for the moves: give the board as a file or picture");
  }
  Which which(read_which_options(arguments));
  if (!file) return words.empty() ? start_at_beginning(which) : start_at_word(which, words[0]);

  const Reading reading = read_drawing_file(*file, which.family());
  for (const std::string& note : reading.notes) std::cerr << "tbplay: " << note << '\n';
  std::clearerr(stdin);  // a terminal goes on after the Ctrl-D that ended a pasted board
  return start_at_drawing(which, reading.drawing, *file == "-" ? "" : *file);
}

}  // namespace

int run_tbplay(int argc, char** argv) {
  return run_tool(make_tool(), argc, argv, [](const Arguments& arguments) {
    const Players players = read_players(arguments);
    const auto seed = arguments.number("seed", 0, UINT64_MAX);
    Computer computer(arguments.text("level").value_or("perfect"),
                      seed ? *seed : std::random_device{}());
    const std::unique_ptr<Referee> referee = read_start(arguments, players);
    const bool echo = ::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0;
    play_games(*referee, players, computer, {std::cin, std::cout, stdout_style(), echo});
    return 0;
  });
}

}  // namespace crossdot
