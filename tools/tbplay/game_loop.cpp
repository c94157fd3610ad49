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

class GameLoop {
 public:
  GameLoop(const Referee& referee, const Players& players, Computer computer,
           const Console& console)
      : referee_(referee), players_(players), computer_(computer), console_(console) {}

  void run() {
    out() << printable(referee_.rules.game + " on " + referee_.board.name) << '\n'
          << referee_.instructions() << "Commands: hint, undo, new, help, quit.\n";
    show();
    while (!done_ && out().good()) {
      if (is_over()) {
        offer_another_game();
      } else if (players_[seat()] == Player::human) {
        ask_for_move();
      } else {
        let_the_computer_move();
      }
    }
  }

 private:
  std::ostream& out() const { return console_.out; }
  uint64_t position() const { return moves_.empty() ? referee_.start : moves_.back().after; }
  size_t seat() const { return moves_.size() % 2; }
  bool is_over() const { return result_of(*referee_.source, position()).has_value(); }
  bool is_you(size_t seat) const {
    return players_[seat] == Player::human && players_[1 - seat] == Player::computer;
  }

  std::string name(size_t seat) const {
    if (players_[0] != players_[1]) return is_you(seat) ? "You" : "The computer";
    return (players_[0] == Player::human ? "Player " : "Computer ") + std::to_string(seat + 1);
  }

  std::string name_of(Mask move) const { return move_name(referee_.board, move); }

  void draw(Mask marked) const {
    out() << '\n'
          << draw_board(redrawn(referee_.frame, referee_.board, referee_.rules.family, position()),
                        console_.style, cells_of(referee_.board, marked))
          << '\n';
  }

  void show() const { draw(moves_.empty() ? 0 : moves_.back().mask); }

  void make(Mask move) {
    moves_.push_back({move, referee_.source->description().after(position(), move)});
    show();
    const std::optional<crossdot_outcome> outcome = result_of(*referee_.source, position());
    if (!outcome) return;
    const size_t winner = outcome == CROSSDOT_WIN ? seat() : 1 - seat();
    out() << referee_.ending(position()) << ' '
          << (outcome == CROSSDOT_DRAW ? "It is a draw.\n"
                                       : name(winner) + (is_you(winner) ? " win.\n" : " wins.\n"));
  }

  void let_the_computer_move() {
    const crossdot_move move = computer_.choose(*referee_.source, position());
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
    const std::string side = referee_.side(position());
    const std::string answer = ask((is_you(seat()) ? "Your move" : name(seat()) + "'s move") +
                                   (side.empty() ? "" : " (" + side + ")") + ": ");
    if (answer.empty() || obey(answer)) return;
    try {
      make(referee_.read_move(answer, position()));
    } catch (const InputError& error) {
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
      out() << referee_.instructions() << kCommands;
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
    const std::optional<crossdot_move> best =
        best_move(*referee_.source, position(), Effort::quick);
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
    while (count > 0 && players_[(count - 1) % 2] != Player::human) --count;
    if (count == 0) {
      out() << "There is no move to take back.\n";
      return;
    }
    out() << "Took back " << name_of(moves_[count - 1].mask) << ".\n";
    moves_.resize(count - 1);
    show();
  }

  const Referee& referee_;
  Players players_;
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

void play_games(const Referee& referee, const Players& players, Computer computer,
                const Console& console) {
  GameLoop(referee, players, computer, console).run();
}

}  // namespace crossdot
