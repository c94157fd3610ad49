#include "write/partial_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "system/error.h"
#include "system/file.h"

namespace crossdot {
namespace {

namespace fs = std::filesystem;

// The disk is set to work after each such stretch, so that the final sync has little left to do.
constexpr uint64_t kFlushStretch = 8 << 20;

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : fs::path(".");
}

// Where its symbolic links lead, whether or not a file is there yet. A link that the system would
// not follow, as in a loop, is an error.
fs::path target_of(const fs::path& table) {
  std::error_code error;
  if (!fs::status_known(fs::status(table, error))) {
    throw RunError("cannot write " + table.string() + ": " + error.message());
  }
  fs::path target = table;
  while (fs::is_symlink(target, error)) target = target.parent_path() / fs::read_symlink(target);
  return target;
}

// Cluster file systems honour POSIX locks across machines, where flock() may hold on one alone.
// Closing any descriptor of the file drops such a lock, so the process must open it only once.
bool try_lock(int fd) {
  // Release 1.0.0 holds an flock(). This one is not kept: on NFS it would block the other lock.
  if (::flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  ::flock(fd, LOCK_UN);
  return ::lockf(fd, F_TLOCK, 0) == 0;
}

}  // namespace

fs::path partial_path(const fs::path& table) { return target_of(table).string() + ".partial"; }

void check_output_path(const fs::path& table) {
  const fs::path folder = folder_of(target_of(table));
  const std::string cannot = "cannot write " + table.string() + ": ";
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored)) {
    throw RunError(cannot + "the folder " + folder.string() + " does not exist");
  }
  if (fs::is_directory(table, ignored)) throw RunError(cannot + "it is a folder");
  if (fs::is_other(table, ignored)) throw RunError(cannot + "it is not a regular file");
  if (::access(folder.c_str(), W_OK) != 0) throw RunError(cannot + std::strerror(errno));
}

void check_spares_input(const fs::path& table, const fs::path& input) {
  std::error_code absent;
  if (fs::equivalent(table, input, absent) || fs::equivalent(partial_path(table), input, absent)) {
    throw InputError("writing " + table.string() + " would overwrite the input " + input.string() +
                     ": choose another name with -o");
  }
}

PartialFile::PartialFile(const fs::path& table, Role role)
    : table_(target_of(table)), path_(partial_path(table_)) {
  if (role == Role::second) path_ += ".compact";
  if (role == Role::guest) {
    fd_ = ::open(path_.c_str(), O_RDWR | O_CLOEXEC);
    if (fd_ < 0) fail("open");
    return;
  }
  try {
    while (!try_open_and_lock()) ::close(fd_);
    keep_ = size() != 0;
  } catch (...) {
    if (fd_ >= 0) ::close(fd_);
    throw;
  }
}

// False if the run that held the lock renamed or removed the file in the meantime.
bool PartialFile::try_open_and_lock() {
  fd_ = ::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (fd_ < 0) fail("create");
  if (!try_lock(fd_)) {
    if (errno != EWOULDBLOCK && errno != EACCES) fail("lock");
    throw RunError("another run is writing " + table_.string() + " (it holds " + path_.string() +
                   "): wait for it, or choose another name with -o");
  }
  struct stat held {};
  struct stat named {};
  if (::fstat(fd_, &held) != 0) fail("examine");
  return ::stat(path_.c_str(), &named) == 0 && named.st_ino == held.st_ino;
}

PartialFile::~PartialFile() {
  if (!keep_) ::unlink(path_.c_str());
  ::close(fd_);
}

void PartialFile::write(uint64_t offset, format::ByteView bytes) {
  while (!bytes.empty()) {
    const ssize_t put = ::pwrite(fd_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (put < 0 && errno == EINTR) continue;
    if (put < 0) fail("write");
    offset += put;
    bytes = bytes.subspan(put);
  }
#ifdef SYNC_FILE_RANGE_WRITE
  const uint64_t whole = offset / kFlushStretch * kFlushStretch;
  if (whole > unflushed_from_) {
    ::sync_file_range(fd_, static_cast<off_t>(unflushed_from_),
                      static_cast<off_t>(whole - unflushed_from_), SYNC_FILE_RANGE_WRITE);
    unflushed_from_ = whole;
  }
#endif
}

void PartialFile::read(uint64_t offset, std::span<uint8_t> into) const {
  read_fully(fd_, offset, into);
}

void PartialFile::sync() {
  if (::fsync(fd_) != 0) fail("write");
}

uint64_t PartialFile::size() const {
  struct stat facts {};
  if (::fstat(fd_, &facts) != 0) fail("examine");
  return facts.st_size;
}

void PartialFile::truncate(uint64_t size) {
  if (this->size() != size && ::ftruncate(fd_, static_cast<off_t>(size)) != 0) fail("truncate");
}

void PartialFile::publish() {
  sync();
  if (::rename(path_.c_str(), table_.c_str()) != 0) fail("rename");
  keep_ = true;
  // Some file systems cannot sync a folder. The table is whole under one name or the other.
  const int folder = ::open(folder_of(table_).c_str(), O_RDONLY | O_CLOEXEC);
  if (folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
}

void PartialFile::replace(const std::function<void()>& write) {
  keep_ = false;
  truncate(0);
  write();
  publish();
}

void PartialFile::fail(const char* action) const {
  const std::string reason = std::strerror(errno);
  throw RunError(std::string("cannot ") + action + " " + path_.string() + ": " + reason);
}

}  // namespace crossdot
