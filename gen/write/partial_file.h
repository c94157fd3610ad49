// A table's file while it is written, under the name NAME.partial.
#pragma once

#include "write/open_file.h"

namespace crossdot {

class PartialFile : public OpenFile {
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

  // Whether the file stays if the run fails. At first it does if it was not empty.
  void keep_on_failure(bool keep) { keep_ = keep; }

  // Empties it. Then it does not stay if the run fails.
  void start_afresh();

  // Syncs it and gives it the table's name, with the mode and the owner of a file that had that.
  void publish();

 private:
  bool try_lock();

  std::filesystem::path table_;
  bool keep_ = true, published_ = false;
  uint64_t unflushed_from_ = 0;
};

}  // namespace crossdot
