#pragma once

#include "client/view/ui/page.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// The ways to bring a friend into the room: its code, its link, and the link as a QR code.
class InvitationCard {
 public:
  void show(Page& page, Rect rect);

 private:
  void follow(AppState& app);

  std::string path_;
  Remote<Invitation> invitation_{parseInvitation};
  Micros retryAt_{};
};

}  // namespace arcade::client
