#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "server/net/fair_queue.hpp"

namespace arcade::server {

/// Threads that work through a `FairQueue`. When they stop, the jobs that wait are dropped.
class FairWorkers {
 public:
  FairWorkers(unsigned threads, int niceness, FairQueue::Bounds bounds);
  FairWorkers(const FairWorkers&) = delete;
  FairWorkers& operator=(const FairWorkers&) = delete;
  ~FairWorkers() { stop(); }

  /// False if too many jobs are waiting. `job` must not throw.
  bool tryRun(const std::string& address, const std::string& room, FairQueue::Job job);
  /// No further job begins. It does not wait for those that are running.
  void stop();
  /// The jobs that wait or run.
  std::size_t backlog() const;

 private:
  void loop(const std::stop_token& stop);

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  FairQueue queue_;
  // Last, so that they are joined before the queue goes.
  std::vector<std::jthread> threads_;
};

}  // namespace arcade::server
