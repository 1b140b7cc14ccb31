#pragma once

#include <mutex>
#include <thread>

#include "server/store/waiting/waiting_files.hpp"
#include "server/store/waiting/write_queue.hpp"

namespace arcade::server {

/// Keeps a copy in the data folder of the jobs that have to wait, and queues those that other
/// processes have left there. It has a thread of its own, since the database may freeze the writer.
class QueueKeeper {
 public:
  /// What has been left so far is in the queue when this returns.
  QueueKeeper(WriteQueue& queue, WaitingFiles files);
  QueueKeeper(const QueueKeeper&) = delete;
  QueueKeeper& operator=(const QueueKeeper&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): a system with no random numbers fails at the start.
  ~QueueKeeper() { leave(); }

  /// For a process that is ending: copies all that waits, however new.
  void leave();

 private:
  void keep();

  WriteQueue* queue_;
  std::mutex mutex_;  ///< Guards the next two.
  WaitingFiles files_;
  bool leaving_ = false;
  std::jthread thread_;
};

}  // namespace arcade::server
