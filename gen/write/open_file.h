// A file that a run writes or reads back. Its errors are Failures that name it.
#pragma once

#include <filesystem>

#include "write/output.h"

namespace crossdot {

// Makes the names in it durable, which syncing their files does not. Some file systems cannot.
void sync_folder(const std::filesystem::path& folder);

class OpenFile : public Output {
 public:
  // The flags are those of POSIX's open().
  OpenFile(std::filesystem::path path, int flags);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() override;

  void write(uint64_t offset, format::ByteView bytes) override;
  void read(uint64_t offset, std::span<uint8_t> into) const override;
  void sync() override;

  const std::filesystem::path& path() const { return path_; }
  uint64_t size() const;
  void truncate(uint64_t size);

  // On a network file system, this is when other machines can read it, or when a write fails.
  void close();

 protected:
  int descriptor() const { return fd_; }
  void open(int flags);
  [[noreturn]] void fail(const char* action) const;

 private:
  std::filesystem::path path_;
  int fd_ = -1;
};

}  // namespace crossdot
