#pragma once

#include "client/view/parts/room_link.hpp"

namespace arcade::client {

/// How to join the room, for people who are across the room from the screen.
class JoinPanel {
 public:
  /// The QR code over the code and the address, filling a tall `rect`.
  void showLarge(Page& page, Rect rect);
  /// The QR code beside the code, in a flat one.
  void showSmall(Page& page, Rect rect);

 private:
  void drawQrCode(Page& page, Rect square) const;
  /// One line: where to type the code, or why nobody can.
  void showAddress(Page& page, Rect row) const;

  RoomLink link_;
};

}  // namespace arcade::client
