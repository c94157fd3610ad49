// Measures probes as a search makes them: each position depends on the answer before it.
#include <zstd.h>
#include <crossdot/probe.hpp>

#include <cstring>
#include <thread>

#include "dev/measure/measure.h"
#include "reader/table_file.h"
#include "system/file.h"
#include "system/large_buffer.h"

namespace crossdot {
namespace {

constexpr size_t kFastSteps = 3'000'000, kDecodingSteps = 30'000;

// Nanoseconds for each step, with a chain on each thread.
template <class Step>
double chain(size_t steps, int threads, Step step) {
  const auto walk = [&](uint64_t state) {
    for (size_t i = 0; i < steps; ++i) {
      state = (state + step(state)) * 6364136223846793005 + 1442695040888963407;  // Knuth's LCG
    }
    [[maybe_unused]] volatile uint64_t kept = state;
  };
  const double seconds = seconds_for([&] {
    std::vector<std::thread> walkers(threads);
    for (int thread = 0; thread < threads; ++thread) walkers[thread] = std::thread(walk, thread);
    for (std::thread& walker : walkers) walker.join();
  });
  return 1e9 * seconds / static_cast<double>(steps * threads);
}

uint64_t below(uint64_t limit, uint64_t state) {
  __extension__ using Wide = unsigned __int128;
  return static_cast<uint64_t>(Wide{state} * limit >> 64);
}

double probe_chain(const Table& table, size_t steps, int threads) {
  const int unused_bits = 64 - table.info().cells;
  return chain(steps, threads, [&](uint64_t state) { return table.probe(state >> unused_bits); });
}

// In the same kind of pages as a preloaded table.
double plain_chain(uint64_t bytes) {
  const LargeBuffer bits(bytes);
  std::memset(bits.data(), 0x5A, bytes);
  return chain(kFastSteps, 1, [&](uint64_t state) {
    const uint64_t index = below(8 * bytes, state);
    return bits.data()[index / 8] >> index % 8 & 1;
  });
}

// One pread and one call of zstd, with every frame's place known beforehand.
double block_chain(const std::string& path) {
  const reader::TableFile file(reader::ByteSource::file(path.c_str()));
  std::vector<std::pair<uint64_t, size_t>> frames;
  file.for_each_page([&](uint64_t, const format::DirectoryEntry& entry) {
    for (const auto& block :
         format::decode_page_record(file.container().source.read_record(entry.offset)).blocks) {
      frames.emplace_back(entry.offset + block.offset, block.size);
    }
  });
  format::Bytes block(file.description().max_block_bytes()),
      frame(format::max_frame_size(block.size()));
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                     ZSTD_freeDCtx);
  const File bytes(path.c_str());
  return chain(kDecodingSteps, 1, [&](uint64_t state) {
    const auto [offset, size] = frames[below(frames.size(), state)];
    bytes.read(offset, {frame.data(), size});
    require(ZSTD_decompressDCtx(context.get(), block.data(), block.size(), frame.data(), size) ==
            block.size());
    return block[state % 64];
  });
}

}  // namespace

Figures measure_probes(const std::string& path, uint64_t plain_bytes) {
  const Table preloaded(path, {0, 0, 1, 0, 0}), uncached(path, {0, 1, 0, 0, 0}), cached(path);
  const size_t cached_steps = cached.info().decoded_bytes < 8 << 20 ? kFastSteps : kDecodingSteps;
  return {{"plain", plain_chain(plain_bytes)},
          {"preloaded", probe_chain(preloaded, kFastSteps, 1)},
          {"preloaded_two", probe_chain(preloaded, kFastSteps, 2)},
          {"cached", probe_chain(cached, cached_steps, 1)},
          {"cached_two", probe_chain(cached, cached_steps, 2)},
          {"block", block_chain(path)},
          {"uncached", probe_chain(uncached, kDecodingSteps, 1)},
          {"uncached_two", probe_chain(uncached, kDecodingSteps, 2)}};
}

}  // namespace crossdot
