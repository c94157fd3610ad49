#include "run/team.h"

namespace crossdot {
namespace {

// The last byte of a message is a status, and the rest is the step's result or the error's text.
format::Bytes attempt(const std::function<format::Bytes()>& step) try {
  format::Bytes result = step();
  result.push_back(CROSSDOT_OK);
  return result;
} catch (const std::exception&) {
  const Failure failure = current_failure();
  const std::string message = failure.what() + std::string(1, static_cast<char>(failure.status));
  return {message.begin(), message.end()};
}

}  // namespace

Failure current_failure() try { throw; } catch (const Failure& failure) {
  return failure;
} catch (const std::bad_alloc&) {
  return {CROSSDOT_OUT_OF_MEMORY, "out of memory: set a lower bound with `memory`"};
} catch (const std::exception& error) {
  return run_failure(error.what());
}

std::vector<format::Bytes> Team::together(const std::function<format::Bytes()>& step) {
  std::vector<format::Bytes> results{attempt(step)};
  if (!failed_) results = exchange(std::move(results.front()));
  for (size_t from = 0; from < results.size(); ++from) {
    format::Bytes& result = results[from];
    const crossdot_status status = result.back();
    result.pop_back();
    if (status == CROSSDOT_OK) continue;
    failed_ = true;
    std::string text(result.begin(), result.end());
    if (from != 0) text.insert(0, "rank " + std::to_string(from) + ": ");
    throw Failure(status, text);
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
