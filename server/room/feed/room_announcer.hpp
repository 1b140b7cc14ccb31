#pragma once

#include <functional>

#include "server/room/base/token_bucket.hpp"
#include "server/room/feed/audience.hpp"

namespace arcade::server {

/// Tells a room's audience how the room has changed, in as few bytes as each client allows.
///
/// Announcements are rate-limited, so a crowd that keeps changing a room gets several changes in
/// one message. A change of phase is never held back.
class RoomAnnouncer {
 public:
  explicit RoomAnnouncer(const Audience& audience) : audience_(&audience) {}

  /// The next `announce` sends this player the whole `room`, even if nothing has changed.
  void includeNext(const PlayerId& id) { included_ = id; }
  /// `describe` makes the `room` message, and is called only if someone may need it.
  void announce(Phase phase, Micros now, const std::function<msg::Room()>& describe);
  /// True while an announcement is held back. Call `announce` again on a later tick.
  bool pending() const { return pending_; }

 private:
  void broadcastChanges(msg::Room room, const PlayerId& included, Micros now);

  const Audience* audience_;
  PlayerId included_;
  std::optional<msg::Room> last_;  ///< What every client has last heard, if that is the same.
  Phase lastPhase_ = Phase::Lobby;
  TokenBucket messages_;
  bool pending_ = false;
};

}  // namespace arcade::server
