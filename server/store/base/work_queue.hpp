#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>
#include <vector>

namespace arcade::server {

/// Sleeps for `duration`, or until a stop is requested.
inline void sleepUnlessStopped(std::chrono::milliseconds duration, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
}

/// Passes items to one worker thread. An item counts towards `size` until the worker calls `done`.
/// The queue enforces no bound itself: the producer must check `size`.
template <class Item>
class WorkQueue {
 public:
  void push(Item item) {
    {
      const std::scoped_lock lock(mutex_);
      items_.push_back(std::move(item));
    }
    wake_.notify_one();
  }

  /// Returns an empty batch if no item arrives within `timeout`, or if a stop is requested and the
  /// queue is empty.
  std::vector<Item> take(std::size_t maxItems, std::chrono::milliseconds timeout,
                         const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, timeout, [this] { return !items_.empty(); });
    std::vector<Item> batch;
    for (; !items_.empty() && batch.size() < maxItems; items_.pop_front()) {
      batch.push_back(std::move(items_.front()));
    }
    inProgress_ = batch.size();
    return batch;
  }

  /// Marks the last batch as finished, so that it no longer counts towards `size`.
  void done() {
    const std::scoped_lock lock(mutex_);
    inProgress_ = 0;
  }

  std::size_t size() const {
    const std::scoped_lock lock(mutex_);
    return items_.size() + inProgress_;
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Item> items_;
  std::size_t inProgress_ = 0;
};

}  // namespace arcade::server
