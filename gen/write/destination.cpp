#include "write/destination.h"

#include <unistd.h>
#ifdef __linux__
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

#include <cerrno>
#include <cstring>

#include "write/output.h"

namespace crossdot {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& table, const std::string& reason) {
  throw run_failure("cannot write " + table.string() + ": " + reason);
}

// Why this file is not one to replace unasked. Empty if it is.
std::string reason_to_keep(const fs::path& file, const Game& game, int solve_up_to) {
  // The system lets root write any file, so the mode is asked too.
  constexpr fs::perms kWrite =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((fs::status(file).permissions() & kWrite) == fs::perms::none ||
      ::access(file.c_str(), R_OK | W_OK) != 0)
    return "is write-protected or cannot be read";
  const std::optional<format::Description> old = read_head(reader::ByteSource::file(file.c_str()));
  if (!old) return "is not a table that this version can read";
  if (!same_game(old->game, game)) {
    return "is a table of another board, other rules or another kind of value (by default it " +
           ("would be called " + table_name(old->game.board, old->game.rules) + ")");
  }
  if (old->solve_up_to == solve_up_to) return "";
  return old->is_compact()
             ? "is a compact table with `solve_up_to` " + std::to_string(old->solve_up_to)
             : "is a full table";
}

}  // namespace

fs::path target_of(const fs::path& table) {
  std::error_code error;
  if (!fs::status_known(fs::status(table, error))) cannot_write(table, error.message());
  fs::path target = table;
  while (fs::is_symlink(target, error)) target = target.parent_path() / fs::read_symlink(target);
  return target;
}

fs::path partial_path(const fs::path& table) { return target_of(table).string() + ".partial"; }

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : fs::path(".");
}

bool lies_in_memory([[maybe_unused]] const fs::path& file) {
#ifdef __linux__
  struct statfs facts {};
  return ::statfs(folder_of(file).c_str(), &facts) == 0 &&
         (facts.f_type == TMPFS_MAGIC || static_cast<uint32_t>(facts.f_type) == RAMFS_MAGIC);
#else
  return false;
#endif
}

std::optional<format::Description> read_head(const reader::ByteSource& in) {
  return unless_damaged([&] {
    const uint32_t version = format::decode_preamble(in.read(0, format::kPreambleSize));
    return format::decode_description(in.read_record(format::kPreambleSize), version);
  });
}

void check_name(const fs::path& table) {
  const fs::path folder = folder_of(target_of(table));
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored))
    cannot_write(table, "the folder " + folder.string() + " does not exist");
  if (fs::is_directory(table, ignored)) cannot_write(table, "it is a folder");
  if (fs::is_other(table, ignored)) cannot_write(table, "it is not a regular file");
}

void check_writable(const fs::path& table) {
  check_name(table);
  if (::access(folder_of(target_of(table)).c_str(), W_OK) != 0)
    cannot_write(table, std::strerror(errno));
}

void check_replaceable(const fs::path& table, const Game& game, int solve_up_to) {
  if (!fs::exists(table)) return;
  const std::string reason = reason_to_keep(table, game, solve_up_to);
  if (reason.empty()) return;
  throw run_failure(table.string() + " exists and " + reason +
                    ". Choose another name, or replace it with `force`");
}

}  // namespace crossdot
