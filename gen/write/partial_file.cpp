#include "write/partial_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include <cerrno>
#include <tuple>

#include "format/description.h"
#include "system/error.h"
#include "write/destination.h"

namespace crossdot {
namespace {

namespace fs = std::filesystem;

// The disk is set to work after each such stretch, so that the final sync has little left to do.
constexpr uint64_t kFlushStretch = 8 << 20;

// On SMB a lock also stops reads and writes, so it covers a byte that no file reaches.
constexpr off_t kLockedByte = off_t{1} << 62;

// Cluster file systems honour POSIX locks across machines, where flock() may hold on one alone. The
// kind that belongs to an open file also keeps out another run in the same process.
bool set_lock(int fd, short type) {
  struct flock range {};
  range.l_type = type;
  range.l_start = kLockedByte;
  range.l_len = 1;
#ifdef F_OFD_SETLK
  return ::fcntl(fd, F_OFD_SETLK, &range) == 0;
#else
  return ::fcntl(fd, F_SETLK, &range) == 0;
#endif
}

}  // namespace

format::Bytes with_zstd_stamp(format::Bytes head, unsigned version) {
  format::Bytes payload;
  format::put<uint32_t>(payload, version);
  payload.resize(format::kPreambleSize - format::kRecordFraming);
  std::ranges::copy(format::make_record(format::Kind::note, payload), head.begin());
  return head;
}

std::optional<unsigned> read_zstd_stamp(const Output& output) {
  return unless_damaged([&] {
    const format::Bytes record = source_of(output).read_record(0);
    return format::Cursor(format::record_payload(record, format::Kind::note)).get<uint32_t>();
  });
}

PartialFile::PartialFile(const fs::path& table, Role role)
    : OpenFile(partial_path(table) += role == Role::second ? ".compact" : "",
               role == Role::guest ? O_RDONLY : O_RDWR | O_CREAT),
      table_(target_of(table)) {
  while (role != Role::guest && !try_lock()) {
    close();
    open(O_RDWR | O_CREAT);
  }
  // Guests share this lock, which keeps a new owner out even if this job's has died.
  set_lock(descriptor(), F_RDLCK);
  keep_ = role == Role::guest || size() != 0;
}

// False if the run that held the lock renamed or removed the file in the meantime.
bool PartialFile::try_lock() {
  if (!set_lock(descriptor(), F_WRLCK)) {
    if (errno != EWOULDBLOCK && errno != EACCES) fail("lock");
    throw run_failure("another run is writing " + table_.string() + " (it holds " +
                      path().string() + "): wait for it to end");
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
  if (offset == 0) {
    preamble_.assign(bytes.begin(), bytes.begin() + format::kPreambleSize);
    return OpenFile::write(0, with_zstd_stamp({bytes.begin(), bytes.end()}, ZSTD_versionNumber()));
  }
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

reader::ByteSource PartialFile::as_table() const {
  const reader::ByteSource file = reader::ByteSource::file(path().c_str());
  const auto read = [file, preamble = preamble_](uint64_t offset, std::span<uint8_t> into) {
    file.read(offset, into);
    for (size_t i = 0; i < into.size() && offset + i < preamble.size(); ++i)
      into[i] = preamble[offset + i];
  };
  return {read, file.size(), [file](uint64_t begin, uint64_t end) { file.prefetch(begin, end); }};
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
    ::fchmod(descriptor(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  }
  sync();  // after a power cut, a file with a preamble must be whole
  OpenFile::write(0, preamble_);
  sync();
  if (::rename(path().c_str(), table_.c_str()) != 0) fail("rename");
  published_ = true;
  sync_folder(folder_of(table_));
}

}  // namespace crossdot
