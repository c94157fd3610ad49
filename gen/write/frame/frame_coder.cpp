#include "write/frame/frame_coder.h"

#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

namespace crossdot {
namespace {

constexpr size_t kFrameHeader = 7, kBlockHeader = 3, kChecksum = 4;

}  // namespace

FrameCoder::FrameCoder(size_t plane_bytes, size_t most_planes, format::Bytes alphabet)
    : plane_bytes_(plane_bytes),
      matches_(plane_bytes),
      literals_(std::move(alphabet)),
      frame_(kFrameHeader + most_planes * (kBlockHeader + plane_bytes) + LiteralCoder::room_for(plane_bytes) +
             MatchCoder::room_for(plane_bytes) + kChecksum) {}

format::ByteView FrameCoder::compress(format::ByteView planes) {
  uint8_t* const frame = frame_.data();
  format::store<uint32_t>(frame, ZSTD_MAGICNUMBER);
  frame[4] = 0x64;  // one segment, its size in two bytes, and a checksum
  format::store<uint16_t>(frame + 5, planes.size() - 256);
  uint8_t* end = frame + kFrameHeader;
  for (size_t first = 0; first < planes.size(); first += plane_bytes_) {
    const format::ByteView plane = planes.subspan(first, plane_bytes_);
    uint8_t* const content = end + kBlockHeader;
    end = matches_.write(literals_.write(matches_.find(plane), content));
    const bool compressed = end < content + plane_bytes_;
    if (!compressed) end = std::copy(plane.begin(), plane.end(), content);
    const size_t header = (first + plane_bytes_ == planes.size() ? 1 : 0) | (compressed ? 0b100 : 0) | (end - content) << 3;
    format::store<uint16_t>(content - kBlockHeader, header);
    content[-1] = header >> 16;
  }
  format::store<uint32_t>(end, XXH64(planes.data(), planes.size(), 0));
  return {frame, end + kChecksum};
}

}  // namespace crossdot
