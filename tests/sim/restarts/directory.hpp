#pragma once

#include "server/lobby/hub.hpp"
#include "tests/sim/restarts/disk.hpp"

namespace arcade::test {

/// The tables that simulated nodes share, in place of those in PostgreSQL.
struct SimDirectory {
  struct Node {
    std::string url;
    Micros seenAt{};
    bool live = true;
    bool draining = false;
    std::map<PlayerId, std::string> lostSeats;  ///< Of which it has not heard yet.
  };
  struct Seat {
    std::string code;
    std::string process;
  };

  bool isLive(const std::string& process) const {
    return nodes.contains(process) && nodes.at(process).live;
  }

  std::map<std::string, Node> nodes;         ///< By process.
  std::map<std::string, std::string> codes;  ///< The process of each.
  std::map<PlayerId, Seat> seats;
  bool reachable = true;
};

/// One node's use of the SimDirectory, in place of the Coordinator.
class SimCluster final : public server::Cluster {
 public:
  SimCluster(SimDirectory& directory, const SimDisk& disk, Dice& dice, std::string process,
             const std::string& url, Micros now);

  /// Renews the lease, ends those that have run out, and gives the hub its news and answers.
  /// True if someone is waiting for a room that no node has taken yet.
  bool step(server::Hub& hub, Micros now, Micros hubTime);
  /// At the end of a clean stop.
  void leave() { own().live = false; }

 private:
  std::optional<std::string> takeCode() override;
  void releaseCode(const std::string& code) override;
  void noteArrival(const std::string& code, const std::vector<PlayerId>& members) override;
  void noteDeparture(const std::string& /*code*/,
                     const std::vector<PlayerId>& /*members*/) override {}
  void noteSeat(const PlayerId& player, const std::string& code) override;
  void report(const std::function<server::NodeReport()>& describe) override {
    own().draining = describe().draining;
  }
  std::optional<server::NodeLocation> locate(server::NodeQuery query) override;
  bool healthy() const override { return directory_->reachable; }

  SimDirectory::Node& own() { return directory_->nodes.at(process_); }
  std::string successorUrl() const;
  /// Empty while the room in question is between two nodes.
  std::optional<std::string> answer(const server::NodeQuery& query) const;

  SimDirectory* directory_;
  const SimDisk* disk_;
  Dice* dice_;
  std::string process_;
  std::vector<server::NodeQuery> queries_;
};

}  // namespace arcade::test
