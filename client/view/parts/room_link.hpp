#pragma once

#include "client/view/parts/page.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// The link to the player's room, with the best address that the server knows for itself.
class RoomLink {
 public:
  /// Call on every frame that uses it.
  void follow(AppState& app);
  /// Null until the server has answered.
  const Invitation* invitation() const { return invitation_.value(); }
  /// Until then, with the address that this client uses.
  const std::string& url() const { return invitation() != nullptr ? invitation()->url : guess_; }
  bool local() const { return invitation() != nullptr && invitation()->local; }
  /// What comes before the room's path.
  std::string serverUrl() const { return splitInvitation(url()).server; }

 private:
  std::string guess_;
  Remote<Invitation> invitation_{parseInvitation};
  Micros retryAt_{};
};

/// Opens the device's share sheet with `text`, or else copies the link. `local` is a link that
/// works on this device alone.
void showSendButton(Page& page, Rect rect, const std::string& url, const std::string& text,
                    bool local);

}  // namespace arcade::client
