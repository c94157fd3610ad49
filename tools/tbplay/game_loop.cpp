#include "tbplay/game_loop.h"

#include <cctype>
#include <iostream>
#include <utility>

#include "cli/printable.h"
#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

constexpr const char* kCommands =
    "  hint   show the best move\n"
    "  undo   take back your last move\n"
    "  new    start again\n"
    "  help   show this help\n"
    "  quit   leave\n";

// The rest of a longer line is dropped. A move that names 64 cells one by one fits.
constexpr size_t kLongestAnswer = 1000;

// The rules, and how to type a move, in whole lines.
std::string instructions(const Rules& rules) {
  if (rules.family == Family::mnk) {
    return "X and O take turns to mark an empty cell. The first with " + std::to_string(rules.k) +
           " in a row, column or diagonal wins.\n"
           "Type a cell as column and row (2 3) or by name (b3).\n";
  }
  const std::string result = rules.normal ? " wins.\n" : " loses.\n";
  if (rules.own) {
    return (rules.own->are_pieces
                ? "A move crosses out the dots under one of the pieces, turned in any way"
                : "A move crosses out the dots of one of the listed moves") +
           (".\nWhoever makes the last move" + result) + "Type its dots, as in a1+b1+b2.\n";
  }
  const std::string end = rules.min_run == 1 ? "crosses out the last dot" : "makes the last move";
  return "A move crosses out " + length_words(rules) + " of " + line_words(rules) +
         (rules.gaps ? ", gaps allowed" : ", with no gap") + ".\nWhoever " + end + result +
         "Type " + (rules.min_run == 1 ? "a dot (b1) or " : "") + "the two ends of a run (a1-b1)" +
         (rules.gaps ? ", or dots with gaps (a1+c1+d1)" : "") + ".\n";
}

// Why the game is over, in a sentence.
std::string ending(const Game& game, uint64_t position) {
  if (game.rules.family == Family::dots)
    return position == 0 ? "The last dot is crossed out." : "No move is left.";
  const Mask line = finished_line(game.masks, position);
  if (line == 0) return "The board is full.";
  return (x_to_move(position) ? "O has the line " : "X has the line ") +
         move_name(game.board, line) + ".";
}

class GameLoop {
 public:
  GameLoop(const Match& match, const Console& console)
      : match_(match), game_(match.source->game()), computer_(match.computer), console_(console) {}

  void run() {
    out() << printable(game_.rules.game + " on " + game_.board.name) << '\n'
          << instructions(game_.rules) << "Commands: hint, undo, new, help, quit.\n";
    show();
    while (!done_ && out().good()) {
      if (is_over()) {
        offer_another_game();
      } else if (match_.players[seat()] == Player::human) {
        ask_for_move();
      } else {
        let_the_computer_move();
      }
    }
  }

 private:
  std::ostream& out() const { return console_.out; }
  uint64_t position() const { return moves_.empty() ? match_.start : moves_.back().after; }
  size_t seat() const { return moves_.size() % 2; }
  bool is_over() const { return result_of(*match_.source, position()).has_value(); }
  bool is_you(size_t seat) const {
    return match_.players[seat] == Player::human && match_.players[1 - seat] == Player::computer;
  }

  std::string name(size_t seat) const {
    if (match_.players[0] != match_.players[1]) return is_you(seat) ? "You" : "The computer";
    return (match_.players[0] == Player::human ? "Player " : "Computer ") +
           std::to_string(seat + 1);
  }

  std::string name_of(Mask move) const { return move_name(game_.board, move); }

  void draw(Mask marked) const {
    out() << '\n'
          << draw_board(redrawn(match_.drawn, game_.board, game_.rules.family, position()),
                        console_.style, cells_of(game_.board, marked))
          << '\n';
  }

  void show() const { draw(moves_.empty() ? 0 : moves_.back().mask); }

  void make(Mask move) {
    moves_.push_back({move, game_.after(position(), move)});
    show();
    const std::optional<crossdot_outcome> outcome = result_of(*match_.source, position());
    if (!outcome) return;
    const size_t winner = outcome == CROSSDOT_WIN ? seat() : 1 - seat();
    out() << ending(game_, position()) << ' '
          << (outcome == CROSSDOT_DRAW ? "It is a draw.\n"
                                       : name(winner) + (is_you(winner) ? " win.\n" : " wins.\n"));
  }

  void let_the_computer_move() {
    const crossdot_move move = computer_.choose(*match_.source, position());
    out() << name(seat()) << " plays " << name_of(move.mask) << ".\n";
    const bool is_exact = value_of(move) != kUnknown;
    if (computer_.sight == kFullSight && std::exchange(was_exact_, is_exact) != is_exact) {
      out() << (is_exact ? "It plays exactly from move " + std::to_string(moves_.size() + 1) + " on"
                         : "It cannot tell the outcome yet")
            << ".\n";
    }
    make(move.mask);
  }

  // The next line, trimmed and in lower case. The end of the input is "quit".
  std::string ask(const std::string& prompt) const {
    out() << prompt << std::flush;
    std::string line;
    char byte = 0;
    while (console_.in.get(byte) && byte != '\n') {
      const auto code = static_cast<unsigned char>(byte);
      const int shown = std::isspace(code) != 0 ? ' ' : std::iscntrl(code) != 0 ? '?' : code;
      if (line.size() < kLongestAnswer) line += static_cast<char>(std::tolower(shown));
    }
    line.erase(line.find_last_not_of(' ') + 1);
    line.erase(0, line.find_first_not_of(' '));
    line = printable(line);
    if (console_.echo) out() << line;
    if (console_.echo || !console_.in) out() << '\n';
    return line.empty() && !console_.in ? "quit" : line;
  }

  void ask_for_move() {
    const char* side = game_.rules.family == Family::dots ? ""
                       : x_to_move(position())            ? " (X)"
                                                          : " (O)";
    const std::string answer =
        ask((is_you(seat()) ? "Your move" : name(seat()) + "'s move") + side + ": ");
    if (answer.empty() || obey(answer)) return;
    try {
      make(read_move(*match_.source, match_.drawn, answer, position()));
    } catch (const IllegalMove& error) {
      out() << error.what() << ".\n";
    }
  }

  void offer_another_game() {
    const std::string answer = ask("Play again? (y/n) ");
    if (answer == "y" || answer == "yes") {
      start_again();
    } else if (answer == "n" || answer == "no") {
      done_ = true;
    } else if (!obey(answer)) {
      out() << "Type y for another game or n to quit.\n";
    }
  }

  // Whether the answer was a command.
  bool obey(const std::string& answer) {
    if (answer == "quit" || answer == "q" || answer == "exit") {
      done_ = true;
    } else if (answer == "help" || answer == "?") {
      out() << instructions(game_.rules) << kCommands;
    } else if (answer == "hint") {
      hint();
    } else if (answer == "undo") {
      undo();
    } else if (answer == "new") {
      start_again();
    } else {
      return false;
    }
    return true;
  }

  void start_again() {
    moves_.clear();
    ++computer_.seed;  // or the same moves would get the same replies
    out() << "New game.\n";
    show();
  }

  void hint() const {
    const std::optional<crossdot_move> best = best_move(*match_.source, position());
    if (!best) {
      out() << "The game is over.\n";
      return;
    }
    if (value_of(*best) == kUnknown) {
      out() << "Hint: the outcome is not known yet, since too many dots are left.\n";
      return;
    }
    out() << "Hint: " << name_of(best->mask)
          << (best->outcome == CROSSDOT_WIN    ? " wins"
              : best->outcome == CROSSDOT_DRAW ? " holds the draw"
                                               : " is the best try; against perfect play you lose");
    if (best->outcome != CROSSDOT_DRAW && best->distance != CROSSDOT_NO_DISTANCE) {
      out() << " in " << best->distance << (best->distance == 1 ? " move" : " moves");
    }
    if (best->grundy != CROSSDOT_NO_GRUNDY) out() << ", leaving *" << best->grundy;
    out() << ".\n";
    draw(best->mask);
  }

  // Takes back a human's last move, and the computer's reply with it.
  void undo() {
    size_t count = moves_.size();
    while (count > 0 && match_.players[(count - 1) % 2] != Player::human) --count;
    if (count == 0) {
      out() << "There is no move to take back.\n";
      return;
    }
    out() << "Took back " << name_of(moves_[count - 1].mask) << ".\n";
    moves_.resize(count - 1);
    show();
  }

  const Match& match_;
  const Game& game_;
  Computer computer_;
  Console console_;
  struct Made {
    Mask mask;
    uint64_t after;
  };
  std::vector<Made> moves_;
  bool was_exact_ = true, done_ = false;
};

}  // namespace

void play_games(const Match& match, const Console& console) { GameLoop(match, console).run(); }

}  // namespace crossdot
