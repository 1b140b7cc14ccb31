#pragma once

#include "client/core/session.hpp"

namespace arcade::client {

/// Has a player's seat take the assist that they have chosen, whenever the room allows it.
class AssistAsker {
 public:
  /// Call on every update in a room.
  void follow(Session& session, Assist chosen, Micros now);

 private:
  Assist asked_ = Assist::None;
  Micros retryAt_{};
};

}  // namespace arcade::client
