// Looks for tables in the folders where users keep them.
#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "values/source.h"

namespace crossdot {

// Those of CROSSDOT_PATH, the current one, and the program's own data folder.
std::vector<std::filesystem::path> table_folders();

class TableSearch {
 public:
  using Test = std::function<bool(const Game&)>;

  explicit TableSearch(std::vector<std::filesystem::path> folders) : folders_(std::move(folders)) {}

  // The first full table whose header passes the test, or else the first compact one. Tables found
  // before are tried first, then files called `likely_name`, then every other .cdtb file. Broken
  // files are passed over. Null if there is none.
  SourcePtr find(const std::string& likely_name, const Test& test);

  // For an error message: where it looked, and the files that it could not open.
  std::string account() const;

 private:
  using Found = std::pair<SourcePtr, Game>;
  std::optional<Found> try_file(const std::filesystem::path& path, const Test& test);

  std::vector<std::filesystem::path> folders_;
  std::vector<Found> found_;
  std::map<std::filesystem::path, std::string> broken_;
};

// The command that makes a table, to be pasted into a shell. `board` is BOARD as it is typed.
std::string tbgen_command(const std::string& board, const Rules& rules, Lattice lattice);

// The same for the board of a game that may come from a table, which has only a shape's name.
std::string tbgen_command(const Game& game, const Rules& rules);

// The command that makes a missing file. A default name tells the board and the rules; for any
// other name they are left for the user to fill in.
std::string tbgen_command_for_file(const std::filesystem::path& path);

}  // namespace crossdot
