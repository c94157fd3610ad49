#include "format/page.h"

#include "format/crc32c.h"

namespace crossdot::format {

DirectoryEntry decode_directory_entry(ByteView record, int page_cells) {
  Cursor in(record_payload(record, Kind::directory));
  DirectoryEntry entry;
  entry.offset = in.get<uint64_t>();
  for (uint64_t& word : entry.stored.words) word = in.get<uint64_t>();
  const unsigned count = entry.stored.count();
  require(page_cells == 8 || entry.stored.rank(1U << page_cells) == count);
  require((entry.offset == 0) == (count == 0));
  return entry;
}

BlockEntry decode_block_entry(ByteView bytes) {
  Cursor in(bytes);
  return {in.get<uint32_t>(), in.get<uint32_t>(), in.get<uint32_t>()};
}

uint32_t block_checksum(uint32_t table_id, uint64_t key, const BlockEntry& entry, ByteView frame) {
  std::array<uint8_t, 20> head{};
  store<uint32_t>(head.data(), table_id);
  store<uint64_t>(&head[4], key);
  store<uint32_t>(&head[12], entry.offset);
  store<uint32_t>(&head[16], entry.size);
  return crc32c(frame, crc32c(head));
}

PageRecord decode_page_record(ByteView record) {
  Cursor in(record_payload(record, Kind::page));
  PageRecord page;
  page.number = in.get<uint64_t>();
  uint64_t next = record.size();
  do {
    page.blocks.push_back(decode_block_entry(in.take(kBlockEntrySize)));
    require(page.blocks.back().offset == next);
    next = page.extent();
  } while (in.left() != 0);
  return page;
}

}  // namespace crossdot::format
