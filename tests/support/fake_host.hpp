#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/room/base/ports.hpp"

namespace arcade::test {

/// What a FakePath leads to: one server, or all the processes of one arcade.
class FakeHost {
 public:
  using ConnectionId = server::ConnectionId;

  /// The far end of a connection. Neither function may call into the host.
  struct Peer {
    std::function<void(const Frame&)> received;
    std::function<void()> closed;
  };

  virtual ~FakeHost() = default;

  virtual Micros now() const = 0;
  /// `nodeUrl` is empty for the arcade's own address. Returns nothing if nobody listens there.
  virtual std::optional<ConnectionId> accept(const std::string& nodeUrl, Peer peer) = 0;
  /// A frame from the peer. Like the real server, it ignores a connection that is closing or gone.
  virtual void receive(ConnectionId connection, const Frame& frame) = 0;
  /// Ends a connection. One that the rooms have closed also stays until this is called.
  virtual void disconnect(ConnectionId connection) = 0;
};

}  // namespace arcade::test
