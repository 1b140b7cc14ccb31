#pragma once

#include <optional>
#include <vector>

#include "server/room/feed/audience.hpp"
#include "server/room/people/roster.hpp"

namespace arcade::server {

/// The people who have knocked on a locked room, and wait for its host to answer. It keeps the host
/// told of them and of the spectators. A knock lasts only as long as its connection, so it is no
/// part of the `RoomState`.
class Door {
 public:
  struct Knock {
    ConnectionId connection = 0;
    msg::Visitors::Person person;
    Attendance attendance = Attendance::Player;
  };

  const std::vector<Knock>& knocks() const { return knocks_; }
  /// In place of any earlier knock of the same player.
  Refusal add(Knock knock);
  std::optional<Knock> take(const PlayerId& id);
  /// False if it was not waiting.
  bool withdraw(ConnectionId connection);
  /// False if they are not knocking.
  bool rename(const PlayerId& id, const std::string& name);

  /// Sends `visitors`, unless the host's connection already has this list.
  void tellHost(const Roster& roster, const Audience& audience);

 private:
  std::vector<Knock> knocks_;
  ConnectionId toldOn_ = 0;
  std::uint64_t toldHash_ = 0;  ///< Zero for an empty list.
};

}  // namespace arcade::server
