// A table's file while it is written, under the name NAME.partial.
#pragma once

#include <filesystem>
#include <functional>

#include "write/output.h"

namespace crossdot {

// If the table's name is a symbolic link, this lies beside its target, which the table replaces.
std::filesystem::path partial_path(const std::filesystem::path& table);

// Throws RunError unless a table can be written under this name.
void check_output_path(const std::filesystem::path& table);

// Throws InputError if writing the table would destroy this file, under whatever name.
void check_spares_input(const std::filesystem::path& table, const std::filesystem::path& input);

class PartialFile : public Output {
 public:
  // The owner creates and locks the file. A guest is another rank of the same job. The second
  // file, NAME.partial.compact, takes a compact table while the owner's has the full one.
  enum class Role { owner, guest, second };

  // Throws RunError if another run owns it. What an earlier run left is kept.
  PartialFile(const std::filesystem::path& table, Role role);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() override;

  void write(uint64_t offset, format::ByteView bytes) override;
  void read(uint64_t offset, std::span<uint8_t> into) const override;
  void sync() override;

  const std::filesystem::path& path() const { return path_; }
  uint64_t size() const;
  void truncate(uint64_t size);

  // Whether the file stays if the run fails. At first it does if it was not empty.
  void keep_on_failure(bool keep) { keep_ = keep; }

  // Syncs it and gives it the table's name.
  void publish();

  // Empties it, has `write` fill it, and publishes it. It does not stay if that fails.
  void replace(const std::function<void()>& write);

 private:
  bool try_open_and_lock();
  [[noreturn]] void fail(const char* action) const;

  std::filesystem::path table_, path_;
  int fd_ = -1;
  bool keep_ = true;
  uint64_t unflushed_from_ = 0;
};

}  // namespace crossdot
