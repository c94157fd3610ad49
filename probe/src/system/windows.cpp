// The files, memory and processes of Windows.
#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <algorithm>
#include <memory>
#include <new>
#include <string>

#include "system/error.h"
#include "system/file.h"
#include "system/large_buffer.h"
#include "system/per_process.h"

namespace crossdot {
namespace {

// One read counts its bytes in 32 bits.
constexpr size_t kMaxRead = size_t{1} << 30;

[[noreturn]] void throw_last_error() {
  const DWORD code = ::GetLastError();
  require(
      code != ERROR_FILE_NOT_FOUND && code != ERROR_PATH_NOT_FOUND && code != ERROR_INVALID_NAME,
      CROSSDOT_NOT_FOUND);
  require(code != ERROR_HANDLE_EOF);
  throw Failure(CROSSDOT_IO_ERROR, crossdot_status_text(CROSSDOT_IO_ERROR) +
                                       (": Windows error " + std::to_string(code)));
}

std::wstring widened(const char* path) {
  const int length = ::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, nullptr, 0);
  require(length > 0, CROSSDOT_BAD_ARGUMENT);
  std::wstring wide(length, L'\0');
  ::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.data(), length);
  return wide;
}

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};

}  // namespace

// Without FILE_FLAG_OVERLAPPED, the reads of all threads would take turns. With
// FILE_FLAG_BACKUP_SEMANTICS a folder opens, so that size() can say what is wrong with it.
File::File(const char* path) {
  constexpr DWORD kSharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  constexpr DWORD kFlags =
      FILE_FLAG_OVERLAPPED | FILE_FLAG_RANDOM_ACCESS | FILE_FLAG_BACKUP_SEMANTICS;
  const std::wstring wide = widened(path);
  handle_ =
      ::CreateFileW(wide.c_str(), GENERIC_READ, kSharing, nullptr, OPEN_EXISTING, kFlags, nullptr);
  if (handle_ == INVALID_HANDLE_VALUE) throw_last_error();
}

File::~File() { ::CloseHandle(handle_); }

uint64_t File::size() const {
  require(::GetFileType(handle_) == FILE_TYPE_DISK, CROSSDOT_NOT_A_TABLE);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!::GetFileInformationByHandle(handle_, &facts)) throw_last_error();
  require((facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0, CROSSDOT_NOT_A_TABLE);
  return uint64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow;
}

// Each call waits on an event of its own, because the file's is set by any thread's read.
void File::read(uint64_t offset, std::span<uint8_t> into) const {
  const std::unique_ptr<void, HandleCloser> event(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (!event) throw_last_error();
  while (!into.empty()) {
    OVERLAPPED request{};
    request.Offset = static_cast<DWORD>(offset);
    request.OffsetHigh = static_cast<DWORD>(offset >> 32);
    request.hEvent = event.get();
    const auto count = static_cast<DWORD>(std::min(into.size(), kMaxRead));
    const bool begun = ::ReadFile(handle_, into.data(), count, nullptr, &request) ||
                       ::GetLastError() == ERROR_IO_PENDING;
    DWORD got = 0;
    if (!begun || !::GetOverlappedResult(handle_, &request, &got, TRUE)) throw_last_error();
    require(got > 0);
    offset += got;
    into = into.subspan(got);
  }
}

// Windows takes such advice only for mapped files.
void File::prefetch(uint64_t /*begin*/, uint64_t /*end*/) const {}

void* map_memory(uint64_t size) {
  if (size > SIZE_MAX) throw std::bad_alloc();
  void* memory = ::VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void unmap_memory(void* memory, size_t /*size*/) { ::VirtualFree(memory, 0, MEM_RELEASE); }

unsigned fork_count() { return 0; }

}  // namespace crossdot
#endif
