// Records: the checksummed zstd skippable frames that hold everything but the blocks.
#pragma once

#include "format/bytes.h"

namespace crossdot::format {

enum class Kind : uint32_t { preamble, description, page, directory, summary, note };

constexpr uint32_t kSkippableMagic = 0x184D2A50;
constexpr size_t kRecordHead = 8;
constexpr size_t kRecordFraming = kRecordHead + 4;
constexpr size_t kMaxRecord = size_t{1} << 20;

Bytes make_record(Kind kind, ByteView payload);

// What the first kRecordHead bytes of a record say. The size includes the framing.
bool is_record(ByteView head, Kind kind);
size_t record_size(ByteView head);

// Checks a whole record and returns its payload.
ByteView record_payload(ByteView record, Kind kind);

inline uint32_t record_checksum(ByteView record) { return load<uint32_t>(record.last(4).data()); }

}  // namespace crossdot::format
