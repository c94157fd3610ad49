#include "run/convert.h"

#include "run/resume.h"
#include "system/machine.h"
#include "system/parallel.h"
#include "write/compact_writer.h"

namespace crossdot {

// The check's share of the time: it reads every frame, but decodes none.
constexpr double kCheckShare = 0.25;

void convert(const reader::Table& full, Settings settings, const std::filesystem::path& path,
             Observer& observer, Team& team) {
  settings.threads =
      settings.threads != 0 ? std::min(settings.threads, addressable_threads()) : default_threads();
  team.all_do([&] {
    if (team.rank() != 0) return;
    check_output_path(path);
    PartialFile file(path, PartialFile::Role::owner);
    refuse_if_begun(file);
    observer.disposable();
    file.replace([&] {
      observer.started(0, 1, 0);
      const reader::TableFile& from = full.file();
      const auto page_offset = [&](uint64_t page) { return from.directory_entry(page).offset; };
      try {
        from.check([&](uint64_t done) {
          observer.progressed(kCheckShare * static_cast<double>(done) /
                              static_cast<double>(full.info().file_bytes));
        });
        write_compact(
            {from.container(), page_offset, from.summary().counts}, settings, file,
            [&](double done) { observer.progressed(kCheckShare + (1 - kCheckShare) * done); });
      } catch (const Failure& failure) {
        throw RunError(full.name() + ": " + failure.what());
      }
    });
    observer.finished();
  });
}

}  // namespace crossdot
