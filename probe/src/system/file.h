// A file that is read at offsets, from any number of threads.
#pragma once

#include <cstdint>
#include <span>

namespace crossdot {

// Fills `into` from an open POSIX file. One that ends too soon is damaged.
void read_fully(int descriptor, uint64_t offset, std::span<uint8_t> into);

// It is read, not mapped: a mapped file that shrinks would kill the host with SIGBUS.
class File {
 public:
  // On Windows the path is UTF-8.
  explicit File(const char* path);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  uint64_t size() const;
  void read(uint64_t offset, std::span<uint8_t> into) const;
  void prefetch(uint64_t begin, uint64_t end) const;

 private:
#ifdef _WIN32
  void* handle_;
#else
  int fd_;
#endif
};

}  // namespace crossdot
