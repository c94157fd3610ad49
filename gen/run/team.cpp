#include "run/team.h"

#include <string>

#include "system/error.h"

namespace crossdot {
namespace {

// The last byte of a message is a status, and the rest is the step's result or the error's text.
format::Bytes attempt(const std::function<format::Bytes()>& step) {
  const auto message = [](const std::string& text, crossdot_status status) {
    format::Bytes bytes(text.begin(), text.end());
    bytes.push_back(status);
    return bytes;
  };
  try {
    format::Bytes result = step();
    result.push_back(CROSSDOT_OK);
    return result;
  } catch (const Failure& error) {
    return message(error.what(), error.status);
  } catch (const std::bad_alloc&) {
    return message("out of memory: set a lower bound with --memory", CROSSDOT_OUT_OF_MEMORY);
  } catch (const std::exception& error) {
    return message(error.what(), CROSSDOT_IO_ERROR);
  }
}

}  // namespace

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

void Team::work_through(Foreman* foreman, const std::function<void(uint64_t)>& work) {
  for (auto tasks = foreman->hand_out(); !tasks.empty(); tasks = foreman->hand_out()) {
    for (const auto& [rank, task] : tasks) {
      work(task);
      foreman->finished(task);
      foreman->tidy();
    }
  }
}

void Team::lead(const std::function<void()>& step) {
  all_do([&] {
    if (leads()) step();
  });
}

}  // namespace crossdot
