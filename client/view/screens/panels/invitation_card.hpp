#pragma once

#include "client/view/parts/room_link.hpp"

namespace arcade::client {

/// The ways to bring a friend into the room: its code, its link, and the link as a QR code.
class InvitationCard {
 public:
  void show(Page& page, Rect rect);

 private:
  RoomLink link_;
};

/// A tile for each letter, or for a dot while the host hides the code.
void drawCode(Canvas& canvas, Rect row, const msg::Room& room);

}  // namespace arcade::client
