#include "server/store/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include "server/store/base/system.hpp"
#include "server/store/base/work_queue.hpp"
#include "server/store/sql/backups.hpp"

namespace arcade::server {

std::jthread startDailyBackups(const DatabaseLocation& location, int keep, StoreHealth& health) {
  return std::jthread([location, keep, &health](const std::stop_token& stop) {
    lowerThreadPriority();
    for (; !stop.stop_requested(); sleepUnlessStopped(std::chrono::hours(1), stop)) {
      try {
        if (const auto file = makeDailyBackup(location, wallClock(), keep))
          spdlog::info("Backed up to {}.", file->string());
      } catch (const std::exception& error) {
        spdlog::warn("Cannot make the daily backup: {}.", error.what());
        health.noteIfDamaged(error);
      }
    }
  });
}

}  // namespace arcade::server
