// Looks for tables in the folders where users keep them.
#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "format/description.h"
#include "values/value_source.h"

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
  const std::optional<format::Description>& head_of(const std::filesystem::path& path);

  std::vector<std::filesystem::path> folders_;
  std::vector<SourcePtr> found_;
  std::map<std::filesystem::path, std::optional<format::Description>> heads_;
  std::string broken_;
};

}  // namespace crossdot
