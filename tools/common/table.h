// An open table, with the library's statuses turned into errors that name the file.
#pragma once

#include <crossdot/probe.h>

#include <memory>
#include <optional>

#include "board/game.h"

namespace crossdot {

// Its const functions may be called from many threads.
class Table {
 public:
  // Throws RunError. A cache of 0 bytes is the library's default.
  explicit Table(const std::string& path, size_t cache_bytes = 0, bool preload = false);
  explicit Table(format::Bytes bytes, size_t cache_bytes = 0, bool preload = false);

  const crossdot_table* handle() const { return handle_.get(); }
  const std::string& name() const { return name_; }  // for messages: the path, if it has one
  const crossdot_info& info() const { return info_; }

  // As the file describes it. Its names are the file's, and may be any text.
  Game game() const;

  crossdot_value value(uint64_t position) const;
  std::vector<crossdot_move> moves(uint64_t position) const;  // best first
  std::optional<crossdot_move> best_move(uint64_t position) const;

  // Throws InputError if the position was at fault, and RunError for any other error.
  void check(crossdot_status status) const;

 private:
  void adopt(crossdot_status status, crossdot_table* handle);

  std::string name_;
  format::Bytes bytes_;
  std::unique_ptr<crossdot_table, decltype(&crossdot_close)> handle_{nullptr, crossdot_close};
  crossdot_info info_{};
};

// "win", "loss" or "draw".
const char* outcome_word(crossdot_outcome outcome);

}  // namespace crossdot
