#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "common/protocol/binary.hpp"
#include "server/room/base/guest.hpp"
#include "server/room/base/room_clock.hpp"

namespace arcade::server {

/// The clients of one room: who is connected, and in which format. A message is encoded once for
/// each kind of reader, and not at all if nobody would get it.
class Audience {
 public:
  struct HeldPong {
    ClockProbe pong;
    RoomTime since;
  };

  struct Client {
    PlayerId id;
    std::optional<ConnectionId> connection;  ///< Empty while they are away.
    Format format;
    // In the latest race
    std::optional<int> ownLane;
    std::vector<int> followedLanes;
    std::optional<HeldPong> heldPong;

    bool isBinary() const { return format.binary; }
    bool follows(int lane) const { return std::ranges::count(followedLanes, lane) > 0; }
  };

  explicit Audience(Sender& sender) : sender_(&sender) {}

  /// In place of any earlier connection of the same player.
  void connect(const Guest& guest);
  void disconnect(const PlayerId& id);
  void remove(const PlayerId& id);
  /// They must be a client.
  void setLanes(const PlayerId& id, std::optional<int> own, std::vector<int> followed);

  std::span<const Client> clients() const { return clients_; }
  std::size_t size() const { return clients_.size(); }
  /// Null for one of the server's bots.
  const Client* find(const PlayerId& id) const;
  bool anyoneNeedsJsonState() const { return anyoneNeedsJsonState_; }
  bool everyoneIsBinary() const { return everyoneIsBinary_; }

  /// Does nothing unless they are connected.
  void send(const PlayerId& id, const Frame& frame) const;
  void broadcast(const Frame& frame) const;
  /// For a message with a list, which binary clients get as a table.
  void broadcastList(const ServerMessage& message) const;

  /// False if the connection's last one is still held.
  bool holdPong(ConnectionId connection, const ClockProbe& pong, RoomTime now);
  bool holdsPongs() const { return holdsPongs_; }
  void sendHeldPongs(RoomTime now);

  /// Sends the result of `encode` to each connected client for which `wants` is true.
  void broadcastTo(auto wants, auto encode) const {
    std::optional<Frame> frame;
    for (const Client& client : clients_) {
      if (!client.connection || !wants(client)) continue;
      if (!frame) frame = encode();
      sender_->send(*client.connection, *frame);
    }
  }

 private:
  void recount();

  Sender* sender_;
  std::vector<Client> clients_;
  // Asked for on every tick, when walking the clients would cost a cache miss for each.
  bool anyoneNeedsJsonState_ = false;
  bool everyoneIsBinary_ = true;
  bool holdsPongs_ = false;
};

}  // namespace arcade::server
