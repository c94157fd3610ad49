#include "cli/table_search.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "values/stored.h"

namespace crossdot {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream in(text);
  for (std::string part; std::getline(in, part, separator);) {
    if (!part.empty()) parts.push_back(part);
  }
  return parts;
}

std::vector<fs::path> table_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().extension() == ".cdtb") files.push_back(entry->path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

std::vector<fs::path> table_folders() {
  std::vector<fs::path> folders;
  if (const char* list = std::getenv("CROSSDOT_PATH")) {
    for (const std::string& folder : split(list, ':')) folders.emplace_back(folder);
  }
  folders.emplace_back(".");
  std::error_code error;
  const fs::path program = fs::read_symlink("/proc/self/exe", error);
  if (!error) folders.push_back(program.parent_path().parent_path() / "share" / "crossdot");
  return folders;
}

SourcePtr TableSearch::find(const std::string& likely_name, const Test& test) {
  for (const auto& [table, game] : found_) {
    if (test(game)) return table;
  }
  std::optional<Found> best;
  const auto is_full_match = [&](const fs::path& path) {
    std::optional<Found> found = try_file(path, test);
    const bool full = found && !found->first->table()->description().is_compact();
    if (full || !best) best = std::move(found);
    return full;
  };
  const auto has_likely = [&](const fs::path& folder) {
    return is_full_match(folder / likely_name);
  };
  const auto has_any = [&](const fs::path& folder) {
    return std::ranges::any_of(table_files(folder), is_full_match);
  };
  if (!std::ranges::any_of(folders_, has_likely) && !std::ranges::any_of(folders_, has_any) &&
      !best)
    return nullptr;
  return found_.emplace_back(std::move(*best)).first;
}

std::optional<TableSearch::Found> TableSearch::try_file(const fs::path& path, const Test& test) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return std::nullopt;
  try {
    SourcePtr table = stored_values(path.string());
    Game game = table->game();
    if (!test(game)) return std::nullopt;
    return Found(std::move(table), std::move(game));
  } catch (const Failure& error) {
    broken_[path] = error.what();
    return std::nullopt;
  }
}

std::string TableSearch::account() const {
  std::string text = "Looked in ";
  for (const fs::path& folder : folders_) {
    text += folder == "." ? "the current folder" : folder.string();
    text += &folder == &folders_.back() ? "; CROSSDOT_PATH adds folders." : ", ";
  }
  for (const auto& [path, error] : broken_) text += "\nPassed over " + error;
  return text;
}

}  // namespace crossdot
