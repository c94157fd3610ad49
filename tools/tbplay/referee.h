// All that the game loop has to know about one family of games.
#pragma once

#include "board/drawing.h"
#include "common/oracle.h"

namespace crossdot {

struct Setup {
  Game game;      // positions and moves are masks of its board, in the user's coordinates
  Drawing frame;  // the size and the holes of the board as it is drawn
  uint64_t start;
  Oracle oracle;
};

class Referee {
 public:
  explicit Referee(Setup setup) : setup_(std::move(setup)) {}
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  const Game& game() const { return setup_.game; }
  uint64_t start() const { return setup_.start; }
  const Oracle& oracle() const { return setup_.oracle; }

  // The rules, and how to type a move, in whole lines.
  virtual std::string instructions() const = 0;

  virtual Drawing drawing(uint64_t position) const = 0;

  // The mark of the player to move, or "" if both players make the same kind of move.
  virtual std::string side(uint64_t position) const = 0;

  // The legal move that was typed. Throws InputError with the reason why it is not one.
  virtual crossdot_move read_move(const std::string& text, uint64_t position) const = 0;

  // Why the game is over, in a sentence.
  virtual std::string ending(uint64_t position) const = 0;

 protected:
  const Drawing& frame() const { return setup_.frame; }

  // The move of this mask, if it is legal.
  std::optional<crossdot_move> find_move(Mask mask, uint64_t position) const {
    for (const crossdot_move& move : oracle().moves(position)) {
      if (move.mask == mask) return move;
    }
    return std::nullopt;
  }

 private:
  Setup setup_;
};

std::unique_ptr<Referee> dots_referee(Setup setup);
std::unique_ptr<Referee> mnk_referee(Setup setup);

}  // namespace crossdot
