#pragma once

#include <string>

#include "client/core/session.hpp"
#include "client/view/state/notices.hpp"

namespace arcade::client {

/// Tells the player what has happened to them in a room, where no screen would make it plain.
class RoomNews {
 public:
  /// Call on every frame on which there is a session.
  void follow(const Session& session, Notices& notices);

 private:
  std::string code_;
  std::string groupId_;
  std::size_t knocks_ = 0;
  bool knocking_ = false;
  bool hosting_ = false;
  bool nameReset_ = false;
};

}  // namespace arcade::client
