#include "server/store/waiting/queue_keeper.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "server/store/base/system.hpp"
#include "server/store/base/work_queue.hpp"

namespace arcade::server {
namespace {

/// Between two copies. A job is copied once it has waited this long, so a sound database needs
/// none.
constexpr std::chrono::seconds kCopyInterval{1};
constexpr int kKeeperNiceness = 5;

}  // namespace

QueueKeeper::QueueKeeper(WriteQueue& queue, WaitingFiles files)
    : queue_(&queue), files_(std::move(files)) {
  queue_->push(files_.adopt());
  thread_ = std::jthread([this](const std::stop_token& stop) {
    lowerThreadPriority(kKeeperNiceness);
    while (!stop.stop_requested()) {
      sleepUnlessStopped(kCopyInterval, stop);
      keep();
    }
  });
}

void QueueKeeper::keep() {
  const std::scoped_lock lock(mutex_);
  if (leaving_) return;
  queue_->push(files_.adopt());
  files_.replace(queue_->jobsQueuedBefore(std::chrono::steady_clock::now() - kCopyInterval));
}

void QueueKeeper::leave() {
  const std::scoped_lock lock(mutex_);
  const SharedJobs jobs = queue_->jobsQueuedBefore(std::chrono::steady_clock::time_point::max());
  const bool kept = files_.replace(jobs);
  if (std::exchange(leaving_, true) || jobs.empty()) return;
  if (kept) {
    spdlog::warn("Stopping with {} runs not stored. They and the rooms wait in {}.",
                 queue_->backlog(), files_.folder().string());
  } else {
    spdlog::error("Stopping with {} runs not stored, and rooms unsaved.", queue_->backlog());
  }
}

}  // namespace arcade::server
