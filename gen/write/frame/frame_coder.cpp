#include "write/frame/frame_coder.h"

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

namespace crossdot {
namespace {

constexpr size_t kFrameHeader = 7, kBlockHeader = 3, kChecksum = 4;

}  // namespace

FrameCoder::FrameCoder(size_t block_bytes, format::Bytes alphabet)
    : matches_(block_bytes),
      literals_(std::move(alphabet)),
      frame_(kFrameHeader + kBlockHeader + LiteralCoder::room_for(block_bytes) +
             MatchCoder::room_for(block_bytes) + kChecksum) {}

format::ByteView FrameCoder::compress(format::ByteView block) {
  const uint8_t* const bytes = block.data();
  if (bytes == nullptr) return {};  // never so, but the analyser assumes it inside XXH64
  uint8_t* const frame = frame_.data();
  uint8_t* const content = frame + kFrameHeader + kBlockHeader;
  uint8_t* const end = matches_.write(literals_.write(matches_.find(block), content));
  if (end >= frame + block.size()) return {};

  format::store<uint32_t>(frame, ZSTD_MAGICNUMBER);
  frame[4] = 0x64;  // one segment, its size in two bytes, and a checksum
  format::store<uint16_t>(frame + 5, block.size() - 256);
  const size_t header = 0b101 | (end - content) << 3;  // compressed, and the last
  format::store<uint16_t>(frame + kFrameHeader, header);
  content[-1] = header >> 16;
  format::store<uint32_t>(end, XXH64(bytes, block.size(), 0));
  return {frame, end + kChecksum};
}

}  // namespace crossdot
