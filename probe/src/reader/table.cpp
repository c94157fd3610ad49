#include "reader/table.h"

#include <algorithm>
#include <numeric>
#include <thread>

namespace crossdot::reader {

Table::Table(Source source, size_t cache_bytes, bool preload)
    : file_(std::move(source)),
      mnk_(file_.description().is_mnk()),
      locator_(file_.description()),
      cache_(preload ? 0 : cache_bytes, file_.description()) {
  if (preload) preloaded_.emplace(file_);
}

std::vector<Value> Table::probe(std::span<const uint64_t> positions) const {
  std::vector<Value> values(positions.size());
  if (preloaded_) {
    std::transform(positions.begin(), positions.end(), values.begin(),
                   [this](uint64_t position) { return probe(position); });
    return values;
  }

  std::vector<std::pair<Location, size_t>> misses;
  for (size_t i = 0; i < positions.size(); ++i) {
    const Location at = locator_.locate(positions[i]);
    if (const auto byte = cache_.find(at.key, byte_of(at))) {
      values[i] = value_in(*byte, at);
    } else {
      misses.emplace_back(at, i);
    }
  }
  std::sort(misses.begin(), misses.end(),
            [](const auto& a, const auto& b) { return a.first.key < b.first.key; });
  for (auto miss = misses.begin(); miss != misses.end();) {
    const uint64_t key = miss->first.key;
    const Lease held = lease();
    const format::ByteView block = decode(held.workspace, key);
    cache_.insert(key, byte_of(miss->first), block);
    for (; miss != misses.end() && miss->first.key == key; ++miss) {
      values[miss->second] = value_in(block[byte_of(miss->first)], miss->first);
    }
  }
  return values;
}

void Table::read_block(uint64_t key, std::span<uint8_t> block) const {
  if (preloaded_) {
    std::copy_n(preloaded_->block(key), block.size(), block.data());
  } else {
    decode(lease().workspace, key, block);
  }
}

uint8_t Table::fetch_byte(Location at) const {
  const size_t byte = byte_of(at);
  if (const auto cached = cache_.find(at.key, byte)) return *cached;
  const Lease held = lease();
  const format::ByteView block = decode(held.workspace, at.key);
  cache_.insert(at.key, byte, block);
  return block[byte];
}

// The first free workspace, so that no more are made than there were threads at one time.
Table::Lease Table::lease() const {
  for (Workspace& workspace : workspaces_) {
    std::unique_lock lock(workspace.mutex, std::try_to_lock);
    if (lock.owns_lock()) return {std::move(lock), workspace};
  }
  const size_t own = std::hash<std::thread::id>{}(std::this_thread::get_id()) % kWorkspaces;
  return {std::unique_lock(workspaces_[own].mutex), workspaces_[own]};
}

void Table::decode(Workspace& workspace, uint64_t key, std::span<uint8_t> block) const {
  const int page_cells = file_.description().page_cells;
  const format::DirectoryEntry page = file_.directory_entry(key >> page_cells);
  const auto within = static_cast<unsigned>(key & format::low_bits(page_cells));
  format::require(page.stored.has(within));
  if (!workspace.reader) workspace.reader.emplace(file_.container());
  BlockReader& reader = *workspace.reader;
  reader.decode(reader.read_frame(page.offset, page.stored.rank(within), key), block);
}

format::ByteView Table::decode(Workspace& workspace, uint64_t key) const {
  const size_t size = file_.description().block_bytes(key);
  if (workspace.block.size() < size) workspace.block = format::Bytes(size);
  const std::span<uint8_t> block(workspace.block.data(), size);
  decode(workspace, key, block);
  return block;
}

}  // namespace crossdot::reader
