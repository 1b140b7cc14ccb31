#pragma once

#include "client/view/parts/room_link.hpp"

namespace arcade::client {

/// Gives the link of the group that has been made of the room, or offers to join it.
class GroupSheet final : public Screen {
 public:
  std::string_view name() const override { return "Group"; }
  void show(Page& page) override;

 private:
  RoomLink link_;
};

/// Makes a group and invites a private room's players, unless that has been done, and opens its
/// sheet.
void showGroupButton(Page& page, Rect rect);

}  // namespace arcade::client
