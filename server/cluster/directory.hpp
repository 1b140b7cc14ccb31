#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/protocol/ids.hpp"
#include "server/lobby/cluster.hpp"
#include "server/store/base/system.hpp"
#include "server/store/sql/database.hpp"

namespace arcade::server {

/// Reads and writes the tables in PostgreSQL that say which node has which room and seat.
///
/// A node's rows count only while its lease lasts, which the database's clock times. The node can
/// write all of them again from its memory, so none needs a transaction or a flush to disk.
class Directory {
 public:
  using Codes = std::set<std::string>;
  using Seats = std::map<PlayerId, std::string>;  ///< The code of each player's room.

  struct Overview {
    std::vector<std::string> nodeUrls;   ///< Of every live node, this one too.
    std::vector<msg::Room> publicRooms;  ///< Of the others.
    std::string successorUrl;            ///< The emptiest other node that is not draining, if any.
  };

  Directory(const DatabaseLocation& location, std::string nodeUrl,
            std::string processId = hexOf(secureRandomBits()));

  /// Renews the lease, and ends those that have run out. Returns false if this node's own had run
  /// out, in which case other nodes may have taken its rooms.
  bool heartbeat(const NodeReport& report);
  /// Ends the lease of any earlier process at this node's URL, so that its rooms are taken at once.
  void replacePredecessor();
  /// Those of this node's seats whose players have since sat down on another.
  Seats takeLostSeats();
  /// True once after rows may have been lost, and at first. `restore` must follow.
  bool takeResyncNeeded() { return std::exchange(resyncNeeded_, false); }
  /// Makes these the node's only rows. Returns the codes that another node has taken meanwhile.
  Codes restore(const Codes& codes, const Seats& seats);
  /// Deletes the node's rows, except those of saved rooms that no other node has taken yet.
  void leave();

  /// Returns those that nobody had.
  Codes reserve(const Codes& wanted);
  void release(const Codes& codes);
  /// An empty code frees the seat.
  void noteSeats(const Seats& changes);

  /// Makes these rooms' codes and seats lead here. Returns the seats whose players have since sat
  /// down on another node.
  Seats takeOver(const Codes& codes, const Seats& seats);

  /// True if the query is about a saved room that is between two nodes, and so has no answer yet.
  bool isMoving(const NodeQuery& query);
  /// See `NodeLocation`.
  std::string answer(const NodeQuery& query);
  Overview overview();

 private:
  void claimGathering(const std::set<std::string>& boards, int marginPlayers);

  Database database_;
  std::string id_;
  std::string url_;
  bool resyncNeeded_ = true;
  int patientHeartbeats_ = 0;  ///< For this many more, no other node's lease is ended.
};

}  // namespace arcade::server
