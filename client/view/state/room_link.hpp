#pragma once

#include <string>

#include "client/core/download.hpp"
#include "client/core/session.hpp"
#include "client/view/state/account.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// The link to the player's room, with the best address that the server knows for itself.
class RoomLink {
 public:
  /// Call on every frame that uses it. The session must be in a room.
  void follow(const Session& session, Account& account, Micros now);

  /// Null until the server has answered.
  const Invitation* invitation() const { return invitation_.value(); }
  /// Until then, with the address that this client uses.
  const std::string& url() const { return invitation() != nullptr ? invitation()->url : guess_; }
  /// True if it works on this device alone.
  bool local() const { return invitation() != nullptr && invitation()->local; }
  /// What comes before the room's path.
  std::string serverUrl() const { return splitInvitation(url()).server; }

 private:
  std::string guess_;
  Remote<Invitation> invitation_{parseInvitation};
  Micros retryAt_{};
};

}  // namespace arcade::client
