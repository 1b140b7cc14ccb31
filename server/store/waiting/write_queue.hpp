#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <span>
#include <stop_token>

#include "server/store/waiting/jobs.hpp"

namespace arcade::server {

/// The jobs that are not written yet. It writes them in order and in batches, and sets aside any
/// that the database refuses. A job stays in it until its commit has returned.
class WriteQueue {
 public:
  struct Target {
    /// Writes all of the jobs, or throws.
    std::function<void(std::span<WaitingJob>)> commit;
    /// After `commit` has thrown: whether the fault lies with the jobs.
    std::function<bool(const std::exception&)> takesOtherWrites;
    std::function<void(std::vector<StoreJob>)> done;
  };

  WriteQueue(std::size_t jobsPerBatch, Target target)
      : jobsPerBatch_(jobsPerBatch), target_(std::move(target)) {}

  // For any thread. None of these waits for the database.
  void push(const SharedJobs& jobs);
  /// Ends `awaitJobs`, or its next call, even if no job has come.
  void wake();
  std::size_t size() const { return size_; }
  std::size_t backlog() const { return backlog_; }
  std::size_t stuck() const { return stuckCount_; }
  SharedJobs jobsQueuedBefore(std::chrono::steady_clock::time_point time) const;

  // For the writer thread
  /// True until all that earlier processes have left is written, or stuck.
  bool holdsLeftJobs() const;
  /// False if there is still nothing to write after `timeout`, or when a stop is requested.
  bool awaitJobs(std::chrono::milliseconds timeout, const std::stop_token& stop);
  /// False if the database takes no writes.
  bool writeBatch();
  void retryStuck();

 private:
  using Jobs = std::deque<SharedJob>;

  SharedJobs first(const Jobs& jobs, std::size_t limit) const;
  /// `batch` is the beginning of `jobs`.
  void commit(const SharedJobs& batch, Jobs& jobs);
  /// For the first waiting job, which fails by itself. Returns how many parts take its place.
  std::size_t setAsideFirst(const std::exception& error);
  /// Takes these off the front of `jobs`.
  void answer(std::vector<WaitingJob> answers, Jobs& jobs);

  std::size_t jobsPerBatch_;
  Target target_;
  std::atomic<std::size_t> size_ = 0;
  std::atomic<std::size_t> backlog_ = 0;
  std::atomic<std::size_t> stuckCount_ = 0;
  std::chrono::steady_clock::time_point nextStuckRetryAt_;

  /// Guards all below. The rooms' thread takes it, so it is held for no slow work.
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  bool woken_ = false;
  Jobs waiting_;
  Jobs stuck_;  ///< Runs and cups. They count in the backlog, which bounds them.
};

}  // namespace arcade::server
