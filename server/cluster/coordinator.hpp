#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "server/cluster/directory.hpp"

namespace arcade::server {

/// The directory behind a thread, so that a tick never waits for the database.
///
/// It keeps codes reserved ahead of need. A new room then costs no wait, its code works on every
/// node from the first moment, and rooms can be made while the database is away.
class Coordinator final : public Cluster {
 public:
  /// Called on the coordinator's thread, or from its constructor.
  struct Listener {
    std::function<void(std::uint64_t ticket, NodeLocation)> located;
    std::function<void(Directory::Seats)> seatsLost;
    std::function<void(Directory::Overview)> overviewLoaded;
    /// Someone is waiting for a saved room that no node has taken yet.
    std::function<void()> roomWanted;
    /// Other nodes have counted this one as gone, and may have taken its rooms.
    std::function<void()> leaseLost;
  };

  static constexpr std::size_t kSpareCodes = 512;

  /// Throws std::runtime_error if the node cannot enter the directory. The destructor takes it out.
  Coordinator(const DatabaseLocation& location, const std::string& nodeUrl, std::string processId,
              Listener listener);

  std::optional<std::string> takeCode() override;
  void releaseCode(const std::string& code) override;
  void noteArrival(const std::string& code, const std::vector<PlayerId>& members) override;
  void noteDeparture(const std::string& code, const std::vector<PlayerId>& members) override;
  void noteSeat(const PlayerId& player, const std::string& code) override;
  void report(const std::function<NodeReport()>& describe) override;
  std::optional<NodeLocation> locate(NodeQuery query) override;
  /// False while the database fails, or keeps it waiting.
  bool healthy() const override { return Clock::now() < healthyUntil_.load(); }

 private:
  using Clock = std::chrono::steady_clock;

  /// What the directory has not been told or asked yet.
  struct Pending {
    Directory::Codes arrived;
    Directory::Seats arrivedSeats;
    Directory::Codes released;
    Directory::Seats seats;
    std::vector<NodeQuery> queries;
    bool heartbeat = false;
    bool everything = false;  ///< Changes were dropped, so all is to be written again.

    bool any() const { return heartbeat || !arrived.empty() || !seats.empty() || !queries.empty(); }
  };

  struct Waiting {
    NodeQuery query;
    Clock::time_point giveUpAt;
  };

  void loop(const std::stop_token& stop);
  void apply(Pending& pending);
  void abandon(const Pending& failed);
  void answer(const std::vector<NodeQuery>& queries);
  void heartbeat();
  void restore();
  void reserveCodes();

  std::string url_;
  Listener listener_;
  std::atomic<Clock::time_point> healthyUntil_;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<std::string> spareCodes_;
  Directory::Codes roomCodes_;
  Directory::Seats seats_;
  NodeReport report_;
  Pending pending_;

  // The thread's own
  Directory directory_;
  Clock::time_point nextHeartbeatAt_;
  int heartbeatsWithSameUrl_ = 0;
  bool joined_ = false;
  std::vector<Waiting> waiting_;  ///< For rooms that are between two nodes.
  Clock::time_point nextRetryAt_;

  // Last, so that it is joined before anything that it uses goes.
  std::jthread thread_;
};

}  // namespace arcade::server
