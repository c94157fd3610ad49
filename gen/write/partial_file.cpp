#include "write/partial_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <tuple>

#include "system/error.h"
#include "system/file.h"
#include "write/destination.h"

namespace crossdot {
namespace {

namespace fs = std::filesystem;

// The disk is set to work after each such stretch, so that the final sync has little left to do.
constexpr uint64_t kFlushStretch = 8 << 20;

// Cluster file systems honour POSIX locks across machines, where flock() may hold on one alone. The
// kind that belongs to an open file also keeps out another run in the same process. It covers the
// file's first bytes, or all of them.
bool set_lock(int fd, short type, off_t bytes = 0) {
  struct flock range {};
  range.l_type = type;
  range.l_len = bytes;
#ifdef F_OFD_SETLK
  return ::fcntl(fd, F_OFD_SETLK, &range) == 0;
#else
  return ::fcntl(fd, F_SETLK, &range) == 0;
#endif
}

}  // namespace

PartialFile::PartialFile(const fs::path& table, Role role)
    : table_(target_of(table)), path_(partial_path(table_)) {
  if (role == Role::second) path_ += ".compact";
  if (role == Role::guest) {
    fd_ = ::open(path_.c_str(), O_RDWR | O_CLOEXEC);
    if (fd_ < 0) fail("open");
    set_lock(fd_, F_RDLCK, 1);  // keeps a new owner out, even if this job's has died
    return;
  }
  try {
    while (!try_open_and_lock()) ::close(fd_);
    set_lock(fd_, F_RDLCK, 1);  // which guests can share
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
  if (!set_lock(fd_, F_WRLCK)) {
    if (errno != EWOULDBLOCK && errno != EACCES) fail("lock");
    throw RunError("another run is writing " + table_.string() + " (it holds " + path_.string() +
                   "): wait for it, or choose another name for the table");
  }
  struct stat held {};
  struct stat named {};
  if (::fstat(fd_, &held) != 0) fail("examine");
  return ::stat(path_.c_str(), &named) == 0 && named.st_ino == held.st_ino;
}

PartialFile::~PartialFile() {
  if (!keep_ && !published_) ::unlink(path_.c_str());
  set_lock(fd_, F_UNLCK);  // a forked child may have the file open too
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

void PartialFile::start_afresh() {
  keep_ = false;
  truncate(0);
}

void PartialFile::publish() {
  // Only root may give a file away, and some file systems have no modes: neither is worth the
  // table.
  if (struct stat old{}; ::stat(table_.c_str(), &old) == 0) {
    std::ignore = ::fchown(fd_, ::geteuid() == 0 ? old.st_uid : ::geteuid(), old.st_gid);
    ::fchmod(fd_, old.st_mode & ACCESSPERMS);
  }
  sync();
  if (::rename(path_.c_str(), table_.c_str()) != 0) fail("rename");
  published_ = true;
  // Some file systems cannot sync a folder. The table is whole under one name or the other.
  const int folder = ::open(folder_of(table_).c_str(), O_RDONLY | O_CLOEXEC);
  if (folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
}

void PartialFile::fail(const char* action) const {
  const std::string reason = std::strerror(errno);
  throw RunError(std::string("cannot ") + action + " " + path_.string() + ": " + reason);
}

}  // namespace crossdot
