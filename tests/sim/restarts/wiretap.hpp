#pragma once

#include "common/protocol/messages.hpp"
#include "server/room/base/ports.hpp"

namespace arcade::test {

/// Hears each connection of a `Fleet`, at the server's end.
class Wiretap {
 public:
  using ConnectionId = server::ConnectionId;

  virtual ~Wiretap() = default;

  /// What is told between these two is the server's immediate reaction.
  virtual void asked(ConnectionId connection, const Frame& frame, Micros now) = 0;
  virtual void handled() = 0;
  virtual void told(ConnectionId connection, const Frame& frame) = 0;
  virtual void closed(ConnectionId connection) = 0;
};

}  // namespace arcade::test
