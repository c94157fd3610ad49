#include "format/record.h"

#include "format/crc32c.h"

namespace crossdot::format {

bool is_record(ByteView head, Kind kind) {
  return load<uint32_t>(head.data()) == kSkippableMagic + static_cast<uint32_t>(kind);
}

size_t record_size(ByteView head) {
  const uint64_t size = uint64_t{load<uint32_t>(&head[4])} + kRecordHead;
  require(size >= kRecordFraming && size <= kMaxRecord);
  return size;
}

ByteView record_payload(ByteView record, Kind kind) {
  require(record.size() >= kRecordFraming && is_record(record, kind));
  require(record_size(record) == record.size());
  require(crc32c(record.first(record.size() - 4)) == record_checksum(record));
  return record.subspan(kRecordHead, record.size() - kRecordFraming);
}

}  // namespace crossdot::format
