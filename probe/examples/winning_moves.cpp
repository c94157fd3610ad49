// Prints the mask of each move that wins: winning_moves 4x4.cdtb 0x17de
#include <crossdot/probe.hpp>
#include <iostream>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: winning_moves TABLE NUMBER\n";
    return 2;
  }
  try {
    const crossdot::Table table(argv[1]);
    for (const crossdot_move& move : table.moves(std::stoull(argv[2], nullptr, 0))) {
      if (move.outcome == CROSSDOT_WIN) std::cout << "0x" << std::hex << move.mask << '\n';
    }
  } catch (const crossdot::Error& error) {
    std::cerr << argv[1] << ": " << error.what() << '\n';
    return 1;
  } catch (const std::logic_error&) {
    std::cerr << argv[2] << " is not a 64-bit number\n";
    return 2;
  }
}
