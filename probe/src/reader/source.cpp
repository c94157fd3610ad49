#include "reader/source.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

namespace crossdot::reader {
namespace {

using format::require;

// Files are read, not mapped: a mapped file that shrinks would kill the host with SIGBUS.
class File {
 public:
  // O_NONBLOCK keeps a named pipe from hanging the open; it does nothing to a regular file.
  // O_NOCTTY keeps a terminal from becoming the host's own.
  explicit File(const char* path)
      : fd_(::open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)) {
    if (fd_ >= 0) return;
    throw format::Failure(errno == ENOENT || errno == ENOTDIR ? CROSSDOT_NOT_FOUND
                                                              : CROSSDOT_IO_ERROR);
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(fd_); }

  uint64_t size() const {
    struct stat facts {};
    require(::fstat(fd_, &facts) == 0, CROSSDOT_IO_ERROR);
    require(S_ISREG(facts.st_mode), CROSSDOT_NOT_A_TABLE);
    return facts.st_size;
  }

  // A probe wants a few kilobytes, so reading ahead would mostly fetch other blocks.
  void expect_random_reads() const {
#ifdef POSIX_FADV_RANDOM
    ::posix_fadvise(fd_, 0, 0, POSIX_FADV_RANDOM);
#endif
  }

  // Linux cuts each request down to the disk's read-ahead size, by default 128 KiB.
  void prefetch([[maybe_unused]] uint64_t begin, [[maybe_unused]] uint64_t end) const {
#ifdef POSIX_FADV_WILLNEED
    constexpr uint64_t kStep = 128 << 10;
    for (; begin < end; begin += kStep) {
      ::posix_fadvise(fd_, static_cast<off_t>(begin), kStep, POSIX_FADV_WILLNEED);
    }
#endif
  }

  void read(uint64_t offset, std::span<uint8_t> into) const { read_fully(fd_, offset, into); }

 private:
  int fd_;
};

}  // namespace

void read_fully(int descriptor, uint64_t offset, std::span<uint8_t> into) {
  while (!into.empty()) {
    const ssize_t got = ::pread(descriptor, into.data(), into.size(), static_cast<off_t>(offset));
    if (got < 0 && errno == EINTR) continue;
    require(got >= 0, CROSSDOT_IO_ERROR);
    require(got > 0);
    offset += got;
    into = into.subspan(got);
  }
}

Source Source::file(const char* path) {
  const auto file = std::make_shared<File>(path);
  file->expect_random_reads();
  return {[file](uint64_t offset, std::span<uint8_t> into) { file->read(offset, into); },
          file->size(), [file](uint64_t begin, uint64_t end) { file->prefetch(begin, end); }};
}

Source Source::memory(format::ByteView bytes) {
  return {[bytes](uint64_t offset, std::span<uint8_t> into) {
            std::copy_n(bytes.data() + offset, into.size(), into.data());
          },
          bytes.size()};
}

Source Source::callback(crossdot_read_fn read, void* context, uint64_t size) {
  return {[read, context](uint64_t offset, std::span<uint8_t> into) {
            require(read(context, offset, into.data(), into.size()) == 0, CROSSDOT_IO_ERROR);
          },
          size};
}

void Source::read(uint64_t offset, std::span<uint8_t> into) const {
  require(offset <= size_ && into.size() <= size_ - offset);
  if (!into.empty()) read_(offset, into);
}

format::Bytes Source::read(uint64_t offset, size_t count) const {
  require(count <= size_);
  format::Bytes bytes(count);
  read(offset, bytes);
  return bytes;
}

void Source::prefetch(uint64_t begin, uint64_t end) const {
  if (prefetch_) prefetch_(begin, std::min(end, size_));
}

format::Bytes Source::read_record(uint64_t offset) const {
  std::array<uint8_t, format::kRecordHead> head{};
  read(offset, head);
  return read(offset, format::record_size(head));
}

}  // namespace crossdot::reader
