#include "reader/block_reader.h"

#include <algorithm>
#include <array>

#include "format/compact.h"
#include "format/planes.h"

namespace crossdot::reader {

using format::BlockEntry;
using format::ByteView;

// A page is read in pieces of this size: few system calls, and the piece stays in the L2 cache.
constexpr uint64_t kPiece = 256 << 10;

ByteView BlockReader::read_frame(uint64_t page_offset, unsigned rank, uint64_t key) {
  require(page_offset < container_.source.size());
  std::array<uint8_t, format::kBlockEntrySize> bytes{};
  container_.source.read(page_offset + format::block_entry_offset(rank), bytes);
  const BlockEntry entry = format::decode_block_entry(bytes);
  check_size(key, entry);
  const ByteView frame = fetch(page_offset + entry.offset, entry.size);
  check_frame(key, entry, frame);
  return frame;
}

uint64_t BlockReader::read_page(uint64_t number, const format::DirectoryEntry& entry,
                                const Visit& visit) {
  const format::PageRecord page = format::decode_page_record(
      fetch(entry.offset, format::page_record_size(entry.stored.count())));
  require(page.number == number);
  auto block = page.blocks.begin();
  ByteView ahead;
  entry.stored.for_each([&](unsigned i) {
    const uint64_t key = number << container_.description.page_cells | i;
    check_size(key, *block);
    if (ahead.size() < block->size) {
      const uint64_t piece = std::min(kPiece, page.extent() - block->offset);
      ahead = fetch(entry.offset + block->offset, std::max<uint64_t>(piece, block->size));
    }
    const ByteView frame = ahead.first(block->size);
    check_frame(key, *block, frame);
    visit(key, frame);
    ahead = ahead.subspan(block->size);
    ++block;
  });
  return entry.offset + page.extent();
}

void BlockReader::read_frames(std::span<const Wanted> blocks, const Visit& visit) {
  const ByteSource& source = container_.source;
  std::vector<ByteSource::Range> ranges(blocks.size());
  for (size_t i = 0; i < blocks.size(); ++i) {
    require(blocks[i].page_offset < source.size());
    ranges[i] = {blocks[i].page_offset + format::block_entry_offset(blocks[i].rank),
                 format::kBlockEntrySize};
  }
  std::vector<BlockEntry> entries(blocks.size());
  source.read_joined(ranges, buffer_, [&](size_t i, ByteView bytes) {
    entries[i] = format::decode_block_entry(bytes);
    check_size(blocks[i].key, entries[i]);
  });
  for (size_t i = 0; i < blocks.size(); ++i)
    ranges[i] = {blocks[i].page_offset + entries[i].offset, entries[i].size};
  source.read_joined(ranges, buffer_, [&](size_t i, ByteView frame) {
    check_frame(blocks[i].key, entries[i], frame);
    visit(blocks[i].key, frame);
  });
}

void BlockReader::decode(ByteView frame, std::span<uint8_t> block) {
  const format::Description& d = container_.description;
  if (d.has_numbers()) return format::expand_planes(d, planes(frame), block);
  const size_t size = decompress(frame, block);
  if (size == block.size()) return;
  require(d.is_compact());
  coded_.assign(block.data(), block.data() + size);
  format::expand_gaps(coded_, block);
}

ByteView BlockReader::planes(ByteView frame) {
  coded_.resize(format::kMaxPlanes * format::plane_bytes(container_.description));
  return ByteView(coded_).first(decompress(frame, coded_));
}

size_t BlockReader::decompress(ByteView frame, std::span<uint8_t> room) {
  if (!context_) context_.reset(ZSTD_createDCtx());
  require(context_ != nullptr, CROSSDOT_OUT_OF_MEMORY);
  // The magic keeps out zstd's legacy formats, whose decoders allocate by themselves.
  require(frame.size() >= 4 && format::load<uint32_t>(frame.data()) == ZSTD_MAGICNUMBER);
  require(ZSTD_findFrameCompressedSize(frame.data(), frame.size()) == frame.size());
  const size_t size =
      ZSTD_decompressDCtx(context_.get(), room.data(), room.size(), frame.data(), frame.size());
  require(size <= room.size());
  return size;
}

void BlockReader::check_size(uint64_t key, const BlockEntry& entry) const {
  require(entry.size <= format::max_frame_size(container_.description.block_bytes(key)));
}

void BlockReader::check_frame(uint64_t key, const BlockEntry& entry, ByteView frame) const {
  require(format::block_checksum(container_.table_id, key, entry, frame) == entry.checksum);
}

ByteView BlockReader::fetch(uint64_t offset, size_t count) {
  if (buffer_.size() < count) buffer_ = format::Bytes(count);
  const std::span<uint8_t> bytes(buffer_.data(), count);
  container_.source.read(offset, bytes);
  return bytes;
}

}  // namespace crossdot::reader
