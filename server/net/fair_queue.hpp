#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>

namespace arcade::server {

/// Orders the rooms' jobs. Addresses take turns, and so do the rooms of each. An address has only
/// one job running at a time, so a room's jobs end in the order in which they came.
class FairQueue {
 public:
  using Job = std::function<void()>;

  struct Bounds {
    std::size_t perAddress = 0;
    std::size_t inAll = 0;
  };
  struct Turn {
    std::string address;
    Job job;
  };

  explicit FairQueue(Bounds bounds) : bounds_(bounds) {}

  /// False if it is full. While a room has jobs here, it stays with the address of the first.
  bool push(const std::string& address, const std::string& room, Job job);
  bool canTake() const { return !turns_.empty(); }
  /// Only if `canTake`. The address has no further turn until `finish`.
  Turn take();
  void finish(const std::string& address);

  /// The jobs that wait or run.
  std::size_t size() const { return size_; }

 private:
  struct RoomJobs {
    std::string address;
    std::deque<Job> waiting;
  };
  struct Share {
    std::deque<std::string> rooms;  ///< The first has the turn, or the running job.
    std::size_t size = 0;
  };

  Bounds bounds_;
  std::map<std::string, RoomJobs> rooms_;
  std::map<std::string, Share> shares_;
  std::deque<std::string> turns_;  ///< The addresses that have jobs, and none running.
  std::size_t size_ = 0;
};

}  // namespace arcade::server
