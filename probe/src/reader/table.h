// An open table: positions in, values out, from any number of threads.
#pragma once

#include <array>
#include <mutex>
#include <optional>

#include "format/mnk_value.h"
#include "reader/block_cache.h"
#include "reader/locator.h"
#include "reader/preloaded.h"

namespace crossdot::reader {

struct Value {
  crossdot_outcome outcome;
  int distance;
};

class Table {
 public:
  Table(Source source, size_t cache_bytes, bool preload);

  const TableFile& file() const { return file_; }

  Value probe(uint64_t position) const {
    const Location at = locator_.locate(position);
    return value_in(preloaded_ ? preloaded_->block(at.key)[byte_of(at)] : fetch_byte(at), at);
  }

  // Takes the positions block by block.
  std::vector<Value> probe(std::span<const uint64_t> positions) const;

  bool is_stored(uint64_t key) const { return locator_.is_stored(key); }
  void read_block(uint64_t key, std::span<uint8_t> block) const;

 private:
  // What a thread needs to decode, made when first used.
  struct alignas(64) Workspace {
    std::mutex mutex;
    std::optional<BlockReader> reader;
    format::Bytes block;
  };
  struct Lease {
    std::unique_lock<std::mutex> lock;
    Workspace& workspace;
  };
  // More threads than this take turns to decode.
  static constexpr size_t kWorkspaces = 64;

  size_t byte_of(Location at) const { return mnk_ ? at.index : at.index / 8; }

  Value value_in(uint8_t byte, Location at) const {
    if (!mnk_) {
      const int lost = byte >> at.index % 8 & 1;
      return {CROSSDOT_WIN - lost * (CROSSDOT_WIN - CROSSDOT_LOSS), CROSSDOT_NO_DISTANCE};
    }
    format::require(byte != format::kUnreachable, CROSSDOT_UNREACHABLE);
    format::require(format::mnk_outcome(byte) != 0);
    return {format::mnk_outcome(byte), format::mnk_distance(byte)};
  }

  uint8_t fetch_byte(Location at) const;
  Lease lease() const;
  void decode(Workspace& workspace, uint64_t key, std::span<uint8_t> block) const;
  format::ByteView decode(Workspace& workspace, uint64_t key) const;

  TableFile file_;
  bool mnk_;
  Locator locator_;
  std::optional<Preloaded> preloaded_;
  mutable BlockCache cache_;
  mutable std::array<Workspace, kWorkspaces> workspaces_;
};

}  // namespace crossdot::reader
