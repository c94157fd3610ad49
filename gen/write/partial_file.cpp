#include "write/partial_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

#include "system/error.h"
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
    : OpenFile(partial_path(table) += role == Role::second ? ".compact" : "",
               role == Role::guest ? O_RDONLY : O_RDWR | O_CREAT),
      table_(target_of(table)) {
  while (role != Role::guest && !try_lock()) {
    close();
    open(O_RDWR | O_CREAT);
  }
  // Guests share this lock, which keeps a new owner out even if this job's has died.
  set_lock(descriptor(), F_RDLCK, 1);
  keep_ = role == Role::guest || size() != 0;
}

// False if the run that held the lock renamed or removed the file in the meantime.
bool PartialFile::try_lock() {
  if (!set_lock(descriptor(), F_WRLCK)) {
    if (errno != EWOULDBLOCK && errno != EACCES) fail("lock");
    throw RunError("another run is writing " + table_.string() + " (it holds " + path().string() +
                   "): wait for it, or choose another name for the table");
  }
  struct stat held {};
  struct stat named {};
  if (::fstat(descriptor(), &held) != 0) fail("examine");
  return ::stat(path().c_str(), &named) == 0 && named.st_ino == held.st_ino;
}

PartialFile::~PartialFile() {
  if (!keep_ && !published_) ::unlink(path().c_str());
  set_lock(descriptor(), F_UNLCK);  // a forked child may have the file open too
}

void PartialFile::write(uint64_t offset, format::ByteView bytes) {
  OpenFile::write(offset, bytes);
#ifdef SYNC_FILE_RANGE_WRITE
  const uint64_t whole = (offset + bytes.size()) / kFlushStretch * kFlushStretch;
  if (whole > unflushed_from_) {
    ::sync_file_range(descriptor(), static_cast<off_t>(unflushed_from_),
                      static_cast<off_t>(whole - unflushed_from_), SYNC_FILE_RANGE_WRITE);
    unflushed_from_ = whole;
  }
#endif
}

void PartialFile::start_afresh() {
  keep_ = false;
  truncate(0);
}

void PartialFile::publish() {
  // Only root may give a file away, and some file systems have no modes: neither is worth the
  // table.
  if (struct stat old{}; ::stat(table_.c_str(), &old) == 0) {
    std::ignore = ::fchown(descriptor(), ::geteuid() == 0 ? old.st_uid : ::geteuid(), old.st_gid);
    ::fchmod(descriptor(), old.st_mode & ACCESSPERMS);
  }
  sync();
  if (::rename(path().c_str(), table_.c_str()) != 0) fail("rename");
  published_ = true;
  // Some file systems cannot sync a folder. The table is whole under one name or the other.
  const int folder = ::open(folder_of(table_).c_str(), O_RDONLY | O_CLOEXEC);
  if (folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
}

}  // namespace crossdot
