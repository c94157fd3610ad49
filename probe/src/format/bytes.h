// Little-endian integers in byte strings.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "system/error.h"

namespace crossdot::format {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

template <class T>
T load(const uint8_t* from) {
  T value = 0;
  for (size_t i = 0; i < sizeof(T); ++i) value |= static_cast<T>(T{from[i]} << 8 * i);
  return value;
}

template <class T>
void store(uint8_t* to, uint64_t value) {
  for (size_t i = 0; i < sizeof(T); ++i) to[i] = static_cast<uint8_t>(value >> 8 * i);
}

template <class T>
void put(Bytes& out, uint64_t value) {
  out.resize(out.size() + sizeof(T));
  store<T>(&out[out.size() - sizeof(T)], value);
}

inline void append(Bytes& out, ByteView more) { out.insert(out.end(), more.begin(), more.end()); }

// Reads fields one after another. Running past the end means that the file is damaged.
class Cursor {
 public:
  explicit Cursor(ByteView bytes) : rest_(bytes) {}

  ByteView take(size_t count) {
    require(count <= rest_.size());
    const ByteView taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
  }

  template <class T>
  T get() {
    return load<T>(take(sizeof(T)).data());
  }

  size_t left() const { return rest_.size(); }

 private:
  ByteView rest_;
};

}  // namespace crossdot::format
