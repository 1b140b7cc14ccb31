#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/rows.hpp"

namespace arcade::client {

/// Everyone in the room and at its door, the invitation, and whatever is seldom needed there.
class RoomSheet final : public Screen {
 public:
  Phrase name() const override { return translatable("Room"); }
  void show(Page& page) override;

 private:
  PagedRows people_;
};

/// Leave, React and Room, from the top of `area`.
void showRoomBar(Page& page, Rect& area);

}  // namespace arcade::client
