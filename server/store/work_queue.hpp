#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>
#include <vector>

namespace arcade::server {

/// Hands items to one worker thread. An item counts as waiting until the worker is done with it.
/// The producer keeps the bound, by looking at `size`.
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

  /// Empty if nothing comes within `patience`, or when stopped with nothing left.
  std::vector<Item> take(std::size_t maxItems, std::chrono::milliseconds patience,
                         const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, patience, [this] { return !items_.empty(); });
    std::vector<Item> batch;
    for (; !items_.empty() && batch.size() < maxItems; items_.pop_front()) {
      batch.push_back(std::move(items_.front()));
    }
    inHand_ = batch.size();
    return batch;
  }

  /// What was taken no longer counts as waiting.
  void done() {
    const std::scoped_lock lock(mutex_);
    inHand_ = 0;
  }

  /// Sleeps, but not past a request to stop.
  void pause(std::chrono::milliseconds duration, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, duration, [] { return false; });
  }

  std::size_t size() const {
    const std::scoped_lock lock(mutex_);
    return items_.size() + inHand_;
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Item> items_;
  std::size_t inHand_ = 0;
};

}  // namespace arcade::server
