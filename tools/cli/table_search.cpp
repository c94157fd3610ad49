#include "cli/table_search.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <sstream>

#include "cli/printable.h"
#include "drawing/game_files.h"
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

// A board or a file's name, as a shell must be given it.
std::string shell_word(std::string word) {
  if (word.starts_with('-')) word.insert(0, "./");
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '/' || c == '-' || c == '_';
  };
  if (std::all_of(word.begin(), word.end(), plain)) return word;
  if (printable(word) != word) {
    std::ostringstream escaped;
    for (const unsigned char c : word) {
      if (plain(c)) {
        escaped << c;
      } else {
        escaped << '\\' << (c >> 6) << (c >> 3 & 7) << (c & 7);
      }
    }
    return "$'" + escaped.str() + "'";
  }
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

bool read_number(const std::string& part, std::string_view prefix, std::optional<int>& number) {
  int value = 0;
  if (!part.starts_with(prefix) ||
      std::from_chars(part.data() + prefix.size(), part.data() + part.size(), value).ec !=
          std::errc{}) {
    return false;
  }
  number = value;
  return true;
}

// The options in what follows BOARD in a default name. The caller checks that they give that name.
RuleOptions options_in_name(std::string rest) {
  RuleOptions options;
  for (const Preset& preset : presets()) {
    const std::string part = std::string("-").append(preset.name);
    if (!(rest + '-').starts_with(part + '-')) continue;
    options.game = preset.name;
    rest.erase(0, part.size());
    break;
  }
  for (const std::string& part : split(rest, '-')) {
    if (part == "normal") {
      options.normal = true;
    } else if (part == "distance" || part == "grundy") {
      options.value = parse_value_kind(part);
    } else if (part == "gaps" || part == "nogaps") {
      options.gaps = part == "gaps";
    } else if (!read_number(part, "min", options.min_run) &&
               !read_number(part, "max", options.max_run) && !read_number(part, "k", options.k)) {
      options.directions = part;
    }
  }
  return options;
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
    const bool full = found && !found->first->description().is_compact();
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
    Game game = game_of(table->description());
    if (!test(game)) return std::nullopt;
    return Found(std::move(table), std::move(game));
  } catch (const RunError& error) {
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

std::string tbgen_command(const std::string& board, const Rules& rules, Lattice lattice) {
  std::string own;
  if (rules.own) {
    own = (rules.own->are_pieces ? " --pieces " : " --move-list ") +
          (rules.own->file.empty() ? "FILE" : shell_word(rules.own->file));
  }
  return "tbgen " + shell_word(board) + own + rule_arguments(rules, lattice);
}

std::string tbgen_command(const Game& game, const Rules& rules) {
  const std::string& name = game.board.name;
  return tbgen_command(find_board(name) ? name : name + ".txt", rules, game.board.lattice);
}

std::string tbgen_command_for_file(const fs::path& path) {
  std::string stem = path.stem().string();
  const bool compact = stem.ends_with("-compact");
  if (compact) stem.erase(stem.rfind('-'));
  const std::string kind = compact ? " --compact" : "";
  const std::string output = " -o " + shell_word(path.string());
  const std::string board = stem.substr(0, stem.find('-'));
  RuleOptions options = options_in_name(stem.substr(board.size()));
  if (!options.game && board == "nimbi") options.game = board;
  try {
    const Game game = resolve_game(board, options, read_shape_file);
    if (table_name(game.board, game.rules) == stem + path.extension().string()) {
      return tbgen_command(board, game.rules, game.board.lattice) + kind +
             (path.has_parent_path() ? output : "");
    }
  } catch (const std::runtime_error&) {  // not a default name
  }
  return "tbgen BOARD" + kind + output;
}

}  // namespace crossdot
