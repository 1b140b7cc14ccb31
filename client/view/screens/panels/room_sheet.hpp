#pragma once

#include "client/view/screens/panels/invitation_card.hpp"

namespace arcade::client {

/// Everyone in the room and at its door, the invitation, and the host's tools for keeping order.
class RoomSheet final : public Screen {
 public:
  std::string_view name() const override { return "Room"; }
  void show(Page& page) override;

 private:
  InvitationCard invitation_;
  std::size_t firstRow_ = 0;
  std::optional<PlayerId> managed_;  ///< Whom the host's dialog is about.
};

void showRoomButton(Page& page, Rect rect);

}  // namespace arcade::client
