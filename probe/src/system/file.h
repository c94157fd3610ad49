// A file that is read at offsets, from any number of threads.
#pragma once

#include <cstdint>
#include <span>

namespace crossdot {

// Fills `into` from an open file. One that ends too soon is damaged.
void read_fully(int descriptor, uint64_t offset, std::span<uint8_t> into);

// It is read, not mapped: a mapped file that shrinks would kill the host with SIGBUS.
class File {
 public:
  explicit File(const char* path);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  uint64_t size() const;
  void read(uint64_t offset, std::span<uint8_t> into) const { read_fully(fd_, offset, into); }
  void prefetch(uint64_t begin, uint64_t end) const;

 private:
  int fd_;
};

}  // namespace crossdot
