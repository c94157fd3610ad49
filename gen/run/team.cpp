#include "run/team.h"

#include <string>

#include "system/error.h"

namespace crossdot {
namespace {

// The last byte of a message says what the rest is.
enum Ending : uint8_t { kResult, kInputError, kRunError };

format::Bytes attempt(const std::function<format::Bytes()>& step) {
  const auto message = [](const std::string& text, Ending ending) {
    format::Bytes bytes(text.begin(), text.end());
    bytes.push_back(ending);
    return bytes;
  };
  try {
    format::Bytes result = step();
    result.push_back(kResult);
    return result;
  } catch (const InputError& error) {
    return message(error.what(), kInputError);
  } catch (const Failure& error) {
    return message(std::string("reading back the partial file: ") + error.what(), kRunError);
  } catch (const std::bad_alloc&) {
    return message("out of memory: set a lower bound with --memory", kRunError);
  } catch (const std::exception& error) {
    return message(error.what(), kRunError);
  }
}

}  // namespace

std::vector<format::Bytes> Team::together(const std::function<format::Bytes()>& step) {
  std::vector<format::Bytes> results = exchange(attempt(step));
  for (size_t from = 0; from < results.size(); ++from) {
    format::Bytes& result = results[from];
    const uint8_t ending = result.back();
    result.pop_back();
    if (ending == kResult) continue;
    std::string text(result.begin(), result.end());
    if (from != 0) text.insert(0, "rank " + std::to_string(from) + ": ");
    if (ending == kInputError) throw InputError(text);
    throw RunError(text);
  }
  return results;
}

void Team::all_do(const std::function<void()>& step) {
  together([&] {
    step();
    return format::Bytes();
  });
}

}  // namespace crossdot
