// A table's file while it is written, under the name NAME.partial.
//
// Until it is published, a note with zstd's version, the *stamp*, stands in place of the preamble.
// That tells it from a finished table which happens to have such a name.
#pragma once

#include "write/output.h"

namespace crossdot {

// A table's head as a partial file has it, and the version in such a file.
format::Bytes with_zstd_stamp(format::Bytes head, unsigned version);
std::optional<unsigned> read_zstd_stamp(const Output& output);

class PartialFile : public OpenFile {
 public:
  // The owner creates and locks the file. A guest is another rank of the same job. The second
  // file, NAME.partial.compact, takes a compact table while the owner's has the full one.
  enum class Role { owner, guest, second };

  // Throws if another run owns it. What an earlier run left is kept.
  PartialFile(const std::filesystem::path& table, Role role);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() override;

  // A write at offset 0 must have the whole preamble, which is held back.
  void write(uint64_t offset, format::ByteView bytes) override;

  // The bytes as they will be published. The result may outlive this object.
  reader::ByteSource as_table() const;

  // Whether the file stays if the run fails. At first it does if it was not empty.
  void keep_on_failure(bool keep) { keep_ = keep; }

  // Empties it. Then it does not stay if the run fails.
  void start_afresh();

  // Syncs it and gives it the table's name, with the mode and the owner of a file that had that.
  void publish();

 private:
  bool try_lock();

  std::filesystem::path table_;
  format::Bytes preamble_;
  bool keep_ = true, published_ = false;
  uint64_t unflushed_from_ = 0;
};

}  // namespace crossdot
