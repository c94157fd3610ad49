#include "common/table.h"

#include <cerrno>
#include <cstring>

#include "board/error.h"

namespace crossdot {
namespace {

template <class Struct>
Struct sized() {
  Struct empty{};
  empty.size = sizeof empty;
  return empty;
}

crossdot_options make_options(size_t cache_bytes, bool preload) {
  return {sizeof(crossdot_options), cache_bytes, preload ? 1 : 0};
}

}  // namespace

Table::Table(const std::string& path, size_t cache_bytes, bool preload) : name_(path) {
  const crossdot_options options = make_options(cache_bytes, preload);
  crossdot_table* handle = nullptr;
  const crossdot_status status = crossdot_open(path.c_str(), &options, &handle);
  adopt(status, handle);
}

Table::Table(format::Bytes bytes, size_t cache_bytes, bool preload)
    : name_("the table in memory"), bytes_(std::move(bytes)) {
  const crossdot_options options = make_options(cache_bytes, preload);
  crossdot_table* handle = nullptr;
  const crossdot_status status =
      crossdot_open_memory(bytes_.data(), bytes_.size(), &options, &handle);
  adopt(status, handle);
}

void Table::adopt(crossdot_status status, crossdot_table* handle) {
  handle_.reset(handle);
  check(status);
  info_ = sized<crossdot_info>();
  check(crossdot_get_info(handle, &info_));
}

Game Table::game() const {
  Game game{{info_.board, static_cast<Lattice>(info_.lattice), std::vector<Cell>(info_.cells)},
            {info_.game, static_cast<Family>(info_.family), info_.directions, info_.min_run,
             info_.max_run, info_.gaps != 0, info_.normal_play != 0, info_.k},
            {info_.masks, info_.masks + info_.mask_count},
            {}};
  for (int index = 0; index < info_.cells; ++index) {
    Cell& cell = game.board.cells[index];
    check(crossdot_bit_to_cell(handle(), index, &cell.column, &cell.row));
  }
  const uint8_t* symmetry = info_.symmetries;
  for (int g = 0; g < info_.symmetry_count; ++g, symmetry += info_.cells) {
    game.symmetries.emplace_back(symmetry, symmetry + info_.cells);
  }
  return game;
}

crossdot_value Table::value(uint64_t position) const {
  auto value = sized<crossdot_value>();
  check(crossdot_probe_value(handle(), position, &value));
  return value;
}

std::vector<crossdot_move> Table::moves(uint64_t position) const {
  std::vector<crossdot_move> moves(std::max(info_.mask_count, info_.cells), sized<crossdot_move>());
  size_t count = 0;
  check(crossdot_moves(handle(), position, moves.data(), moves.size(), &count));
  moves.resize(count);
  return moves;
}

std::optional<crossdot_move> Table::best_move(uint64_t position) const {
  auto move = sized<crossdot_move>();
  const crossdot_status status = crossdot_best_move(handle(), position, &move);
  if (status == CROSSDOT_NO_MOVE) return std::nullopt;
  check(status);
  return move;
}

void Table::check(crossdot_status status) const {
  if (status == CROSSDOT_OK) return;
  const int cause = errno;
  std::string text = crossdot_status_text(status);
  if (status == CROSSDOT_BAD_POSITION || status == CROSSDOT_UNREACHABLE) throw InputError(text);
  if (status == CROSSDOT_IO_ERROR && cause != 0) text.append(": ").append(std::strerror(cause));
  throw RunError(name_ + ": " + text);
}

const char* outcome_word(crossdot_outcome outcome) {
  return outcome == CROSSDOT_WIN ? "win" : outcome == CROSSDOT_LOSS ? "loss" : "draw";
}

}  // namespace crossdot
