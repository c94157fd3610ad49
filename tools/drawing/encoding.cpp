#include "drawing/encoding.h"

#include <iconv.h>

#include <memory>

#include "system/error.h"

namespace crossdot::drawn {
namespace {

static_assert(sizeof(wchar_t) == sizeof(char32_t));

// Converts as much as it can into `out`, and takes that off the front of `bytes`.
template <class String>
void convert(std::string_view& bytes, const char* from, const char* to, String& out) {
  iconv_t opened = iconv_open(to, from);
  if (reinterpret_cast<intptr_t>(opened) == -1) throw RunError(std::string("cannot read ") + from);
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
  typename String::value_type buffer[256];
  for (size_t made = 1; made != 0 && !bytes.empty();) {
    char *in = const_cast<char*>(bytes.data()), *end = reinterpret_cast<char*>(buffer);
    size_t left = bytes.size(), room = sizeof buffer;
    iconv(opened, &in, &left, &end, &room);
    out.append(buffer, made = std::size(buffer) - room / sizeof buffer[0]);
    bytes = {in, left};
  }
}

}  // namespace

Text decode(std::string_view bytes, const char* encoding, char32_t (*stray)(unsigned char)) {
  Text text;
  for (; convert(bytes, encoding, "WCHAR_T", text), !bytes.empty(); bytes.remove_prefix(1)) {
    text += stray(bytes[0]);
  }
  return text;
}

std::string to_utf8(TextView text) {
  std::string_view bytes(reinterpret_cast<const char*>(text.data()), sizeof text[0] * text.size());
  std::string utf8;
  convert(bytes, "WCHAR_T", "UTF-8", utf8);
  return utf8;
}

}  // namespace crossdot::drawn
