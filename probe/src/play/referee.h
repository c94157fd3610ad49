// Puts the rules of a game into words, reads moves as people type them, and says why one is
// illegal.
#pragma once

#include <crossdot/play.h>

#include "game/drawing.h"
#include "values/source.h"

namespace crossdot {

class IllegalMove : public InputError {
 public:
  IllegalMove(crossdot_reason why, const std::string& text, Cell blamed = {-1, -1})
      : InputError(CROSSDOT_ILLEGAL_MOVE, text), reason(why), cell(blamed) {}

  crossdot_reason reason;
  Cell cell;
};

struct Setup {
  Board board;  // positions and moves are masks of it, in the user's coordinates
  Rules rules;
  Drawing frame;  // the size and the holes of the board as it is drawn
  uint64_t start;
  SourcePtr source;
};

class Referee : public Setup {
 public:
  explicit Referee(Setup setup) : Setup(std::move(setup)) {}
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  // The rules, and how to type a move, in whole lines.
  virtual std::string instructions() const = 0;

  // The mark of the player to move, or "" if both players make the same kind of move.
  virtual std::string side(uint64_t position) const = 0;

  // The legal move that was typed. Throws IllegalMove if it is not one.
  Mask read_move(const std::string& text, uint64_t position) const;

  // The same for the cells of a move.
  void check_move(Mask move, uint64_t position) const;

  // Why the game is over, in a sentence.
  virtual std::string ending(uint64_t position) const = 0;

 private:
  // In a position that has a move.
  virtual Mask read_legal_move(const std::string& text, uint64_t position) const = 0;
};

// For the player to move, or nothing while the game goes on.
std::optional<crossdot_outcome> result_of(const ValueSource& source, uint64_t position);

std::unique_ptr<Referee> dots_referee(Setup setup);
std::unique_ptr<Referee> mnk_referee(Setup setup);

inline std::unique_ptr<Referee> make_referee(Setup setup) {
  return (setup.rules.family == Family::mnk ? mnk_referee : dots_referee)(std::move(setup));
}

}  // namespace crossdot
