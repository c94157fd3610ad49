#include "tbprobe/json.h"

#include "common/printable.h"

namespace crossdot {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') json += '\\';
    json += c;
  }
  return json + '"';
}

std::string json_array(const std::vector<std::string>& items) {
  std::string json;
  for (const std::string& item : items) json.append(json.empty() ? "" : ",").append(item);
  return "[" + json + "]";
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "" : ",").append(json_string(key)).append(":").append(json);
  return *this;
}

}  // namespace crossdot
