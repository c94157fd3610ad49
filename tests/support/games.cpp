#include "support/games.h"

#include <algorithm>
#include <stdexcept>

#include "cli/commands.h"
#include "run/solve.h"

namespace crossdot::test {
namespace {

void expect_ok(crossdot_status status) {
  if (status != CROSSDOT_OK) throw std::runtime_error(crossdot_status_text(status));
}

Board random_board(std::mt19937& random, int max_cells) {
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  Board board;
  while (board.cells.empty() || board.size() > max_cells) {
    const bool triangular = below(4) == 0;
    const int width = 1 + below(6), height = 1 + below(5);
    board = triangular ? triangle(width) : rectangle(width, height);
    const int mirrors = below(4);
    for (int holes = below(5); holes > 0; --holes) {
      const Cell hole{below(width), below(triangular ? width : height)};
      std::erase(board.cells, hole);
      const int across = triangular ? hole.row - hole.column : width - 1 - hole.column;
      if (mirrors >= 1) std::erase(board.cells, Cell{across, hole.row});
      if (mirrors >= 2) std::erase(board.cells, Cell{hole.column, height - 1 - hole.row});
      if (mirrors >= 2) std::erase(board.cells, Cell{across, height - 1 - hole.row});
    }
  }
  board.name = "shape";
  return board;
}

}  // namespace

Game game_of(const std::string& board, const std::string& preset, bool normal) {
  RuleOptions options;
  options.game = preset;
  options.normal = normal;
  return resolve_game(board, options);
}

Game random_game(std::mt19937& random, int max_cells) {
  const Board board = random_board(random, max_cells);
  RuleOptions options;
  const unsigned choices = board.lattice == Lattice::square ? 15 : 7;
  if (random() % 2 == 0)
    options.directions = direction_letters(static_cast<int>(1 + random() % choices));
  options.min_run = random() % 3 == 0 ? 2 + random() % 2 : 1;
  if (random() % 2 == 0) options.max_run = *options.min_run + random() % 3;
  options.gaps = random() % 3 == 0;
  options.normal = random() % 2 == 0;
  return make_game(board, resolve_rules(options, board.lattice));
}

std::string describe_game(const Game& game) {
  std::string text = game.board.lattice == Lattice::square ? "square " : "triangular ";
  for (int row = 0; row < game.board.height(); ++row) {
    for (int column = 0; column < game.board.width(); ++column) {
      text += game.board.bit_of({column, row}) < 0 ? '0' : '1';
    }
    text += '/';
  }
  return text + rule_arguments(game.rules, game.board.lattice);
}

format::Bytes generate_in_memory(const Game& game, const Settings& settings) {
  return crossdot::generate_in_memory(make_plan(game, settings, UINT64_MAX));
}

std::shared_ptr<const reader::Table> open_table(format::Bytes bytes) {
  return std::make_shared<const reader::Table>(reader::ByteSource::owning(std::move(bytes)),
                                               "the table in memory", reader::Options{});
}

Solved::Solved(const Game& game, const Settings& settings)
    : Solved(generate_in_memory(game, settings)) {}

Solved::Solved(format::Bytes bytes) : bytes_(std::move(bytes)) {
  const crossdot_options options{sizeof options, 0, 1, 0, 0};
  expect_ok(crossdot_open_memory(bytes_.data(), bytes_.size(), &options, &table_));
  info_.size = sizeof info_;
  expect_ok(crossdot_get_info(table_, &info_));
  expect_ok(crossdot_check(table_, nullptr, nullptr));
}

bool Solved::lost(Mask position) const {
  crossdot_outcome outcome = 0;
  expect_ok(crossdot_probe(table_, position, &outcome));
  return outcome == CROSSDOT_LOSS;
}

std::vector<Mask> Solved::winning_moves(Mask position) const {
  std::vector<Mask> moves;
  std::copy_if(info_.masks, info_.masks + info_.mask_count, std::back_inserter(moves),
               [&](Mask move) { return contains(position, move) && lost(position ^ move); });
  return moves;
}

format::Bytes Solved::blocks() const {
  format::Bytes all, block(info_.decoded_bytes / info_.blocks);
  for (Mask key = 0; key < bit(info_.cells - info_.block_cells); ++key) {
    size_t size = 0;
    const crossdot_status status =
        crossdot_read_block(table_, key, block.data(), block.size(), &size);
    if (status == CROSSDOT_NOT_STORED) continue;
    expect_ok(status);
    format::append(all, block);
  }
  return all;
}

}  // namespace crossdot::test
