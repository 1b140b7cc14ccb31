#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/room/base/ports.hpp"

// What the lobby needs to know about the server's other nodes, if it has any.

namespace arcade::server {

/// Asks which node something is on.
struct NodeQuery {
  enum class Kind : std::uint8_t {
    Room,        ///< The room with this code.
    Seat,        ///< This player's seat.
    QuickMatch,  ///< This board's quick matches. If no node has them, the asker now does.
    Group,       ///< This group's room. If no node has it, the asker is to open it.
    Spare        ///< Any other node that takes new rooms.
  };

  Kind kind = Kind::Room;
  std::string subject;
  std::uint64_t ticket = 0;  ///< Comes back with the answer.
};

/// The base URL of the node that a query asked for, or empty if it is no other node.
using NodeLocation = Expected<std::string>;

inline bool isElsewhere(const NodeLocation& location) { return location && !location->empty(); }

inline Problem directoryUnavailable() {
  return {ErrorCode::StoreUnavailable,
          tr("The server's database cannot be reached just now. Try again.")};
}

/// What a node tells the others about itself.
struct NodeReport {
  std::size_t players = 0;
  bool draining = false;
  std::vector<msg::Room> publicRooms;
  std::set<std::string> waitingBoards;  ///< Those on which a public room is waiting for players.
};

/// No call may block, or call back into the lobby before it returns.
class Cluster {
 public:
  virtual ~Cluster() = default;

  /// A room code that no room on any node has, and that already leads here. Empty if none is left.
  virtual std::optional<std::string> takeCode() = 0;
  virtual void releaseCode(const std::string& code) = 0;
  /// A room has come from another process, with these members. Its code now leads here.
  virtual void noteArrival(const std::string& code, const std::vector<PlayerId>& members) = 0;
  /// A room has gone to another process. Whoever asks for it is to wait until that has it.
  virtual void noteDeparture(const std::string& code, const std::vector<PlayerId>& members) = 0;
  /// `code` is empty once the player has no place here.
  virtual void noteSeat(const PlayerId& player, const std::string& code) = 0;
  /// `describe` is called at once, or not at all if nobody would read the report.
  virtual void report(const std::function<NodeReport()>& describe) = 0;
  /// The answer, if it is known at once. Otherwise `Hub::located` follows, once the other nodes can
  /// see all that this one has said so far.
  virtual std::optional<NodeLocation> locate(NodeQuery query) = 0;
  /// False while the other nodes cannot be asked.
  virtual bool healthy() const = 0;
};

}  // namespace arcade::server
