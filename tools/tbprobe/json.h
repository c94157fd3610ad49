// Writes JSON, each value on one line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace crossdot {

// printable(text), escaped and in quotes.
std::string json_string(std::string_view text);

// The items are JSON already.
std::string json_array(const std::vector<std::string>& items);

class JsonObject {
 public:
  JsonObject& text(std::string_view key, std::string_view value) {
    return raw(key, json_string(value));
  }
  JsonObject& number(std::string_view key, uint64_t value) {
    return raw(key, std::to_string(value));
  }
  JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  JsonObject& raw(std::string_view key, std::string_view json);

  std::string str() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

}  // namespace crossdot
