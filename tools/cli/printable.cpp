#include "cli/printable.h"

#include "drawing/encoding.h"

namespace crossdot {

std::string printable(std::string_view text) {
  using drawn::kReplacement;
  drawn::Text clean;
  for (const char32_t c :
       drawn::decode(text, "UTF-8", [](unsigned char) { return kReplacement; })) {
    const bool shown = c >= ' ' && (c < 0x7f || c >= 0xa0) && c <= 0x10ffff;
    clean.append(shown ? 1 : drawn::to_utf8({&c, 1}).size(), shown ? c : kReplacement);
  }
  return drawn::to_utf8(clean);
}

}  // namespace crossdot
