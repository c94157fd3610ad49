#include "reader/table_file.h"

#include <algorithm>
#include <array>

namespace crossdot::reader {

using format::Bytes;
using format::DirectoryEntry;
using format::kDirectoryEntrySize;
using format::Kind;

// A file is opened for random reads, so a walk through it asks for what lies ahead by itself. This
// much at a time keeps a fast disk busy.
constexpr uint64_t kReadAhead = 8 << 20;

TableFile::TableFile(ByteSource source) : container_{std::move(source), {}} {
  const ByteSource& in = container_.source;
  const uint32_t version =
      format::decode_preamble(in.read(0, std::min<uint64_t>(in.size(), format::kPreambleSize)));
  const Bytes record = in.read_record(format::kPreambleSize);
  const format::Description& d = container_.description =
      format::decode_description(record, version);
  container_.table_id = format::record_checksum(record);
  pages_start_ = format::kPreambleSize + record.size();

  const size_t summary_size = format::summary_size(d);
  const uint64_t tail = d.pages() * kDirectoryEntrySize + summary_size;
  require(tail <= in.size() - pages_start_);
  directory_start_ = in.size() - tail;
  summary_ = format::decode_summary(in.read(in.size() - summary_size, summary_size), d);
  require(summary_.table_id == container_.table_id && summary_.file_bytes == in.size());
  require(summary_.blocks <= (directory_start_ - pages_start_) / format::kBlockEntrySize);
  require(summary_.decoded_bytes / std::max<size_t>(d.max_block_bytes(), 1) <= summary_.blocks);
}

DirectoryEntry TableFile::directory_entry(uint64_t page) const {
  std::array<uint8_t, kDirectoryEntrySize> record{};
  container_.source.read(directory_start_ + page * record.size(), record);
  return format::decode_directory_entry(record, description().page_cells);
}

std::vector<BlockReader::Wanted> TableFile::find_blocks(std::span<const uint64_t> keys) const {
  const int page_cells = description().page_cells;
  const auto offset_for = [&](uint64_t key) {
    return directory_start_ + (key >> page_cells) * kDirectoryEntrySize;
  };
  std::vector<ByteSource::Range> entries;
  for (const uint64_t key : keys) {
    if (entries.empty() || entries.back().offset != offset_for(key))
      entries.push_back({offset_for(key), kDirectoryEntrySize});
  }
  std::vector<BlockReader::Wanted> blocks;
  Bytes buffer;
  auto key = keys.begin();
  container_.source.read_joined(entries, buffer, [&](size_t i, format::ByteView record) {
    const DirectoryEntry page = format::decode_directory_entry(record, page_cells);
    for (; key != keys.end() && offset_for(*key) == entries[i].offset; ++key) {
      const auto within = static_cast<unsigned>(*key & low_bits(page_cells));
      require(page.stored.has(within));
      blocks.push_back({*key, page.offset, page.stored.rank(within)});
    }
  });
  std::sort(blocks.begin(), blocks.end(), [](const auto& a, const auto& b) {
    return std::pair(a.page_offset, a.rank) < std::pair(b.page_offset, b.rank);
  });
  return blocks;
}

void TableFile::for_each_page(
    const std::function<void(uint64_t, const DirectoryEntry&)>& visit) const {
  const format::Description& d = description();
  uint64_t blocks = 0, decoded_bytes = 0;
  for (uint64_t page = 0; page < d.pages(); ++page) {
    if (page % (kReadAhead / kDirectoryEntrySize) == 0) {
      const uint64_t offset = directory_start_ + page * kDirectoryEntrySize;
      container_.source.prefetch(offset, offset + kReadAhead);
    }
    const DirectoryEntry entry = directory_entry(page);
    if (entry.offset == 0) continue;
    entry.stored.for_each([&](unsigned i) {
      ++blocks;
      decoded_bytes += d.block_bytes(page << d.page_cells | i);
    });
    require(blocks <= summary_.blocks && decoded_bytes <= summary_.decoded_bytes);
    visit(page, entry);
  }
  require(blocks == summary_.blocks && decoded_bytes == summary_.decoded_bytes);
}

void TableFile::check(const std::function<void(uint64_t)>& progress, Checked& done) const {
  const ByteSource& in = container_.source;
  // The two ends may have changed since they were read.
  if (done.offset == 0) require(TableFile(in).container_.table_id == container_.table_id);

  BlockReader reader(container_);
  uint64_t offset = std::max(done.offset, pages_start_), prefetched = done.offset;
  while (offset < directory_start_) {
    for (; prefetched < offset + kReadAhead; prefetched += kReadAhead) {
      in.prefetch(prefetched, prefetched + kReadAhead);
    }
    const Bytes record = in.read_record(offset);
    if (format::is_record(record, Kind::note)) {
      format::record_payload(record, Kind::note);
      offset += record.size();
      continue;
    }
    const uint64_t page = format::decode_page_record(record).number;
    require(page < description().pages());
    const DirectoryEntry entry = directory_entry(page);
    require(entry.offset == offset);
    offset = reader.read_page(page, entry, [](uint64_t, format::ByteView) {});
    done = {offset, done.pages + 1};
    progress(offset);
  }
  require(offset == directory_start_);
  uint64_t pages = 0;
  for_each_page([&](uint64_t, const DirectoryEntry&) { ++pages; });
  require(pages == done.pages);
  progress(in.size());
}

}  // namespace crossdot::reader
