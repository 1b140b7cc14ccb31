#include "server/net/fair_workers.hpp"

#include <utility>

#include "server/store/base/system.hpp"

namespace arcade::server {

FairWorkers::FairWorkers(unsigned threads, int niceness, FairQueue::Bounds bounds)
    : queue_(bounds) {
  while (threads_.size() < threads) {
    threads_.emplace_back([this, niceness](const std::stop_token& stop) {
      lowerThreadPriority(niceness);
      loop(stop);
    });
  }
}

bool FairWorkers::tryRun(const std::string& address, const std::string& room, FairQueue::Job job) {
  {
    const std::scoped_lock lock(mutex_);
    if (!queue_.push(address, room, std::move(job))) return false;
  }
  wake_.notify_one();
  return true;
}

void FairWorkers::stop() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

std::size_t FairWorkers::backlog() const {
  const std::scoped_lock lock(mutex_);
  return queue_.size();
}

void FairWorkers::loop(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, stop, [this] { return queue_.canTake(); }) && !stop.stop_requested()) {
    FairQueue::Turn turn = queue_.take();
    lock.unlock();
    // What it holds is freed here too, while the rooms' thread can have the lock.
    std::exchange(turn.job, {})();
    lock.lock();
    queue_.finish(turn.address);
  }
}

}  // namespace arcade::server
