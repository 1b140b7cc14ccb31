#pragma once

#include "client/view/ui/page.hpp"

// What the lobby and the results have in common.

namespace arcade::client {

inline constexpr std::string_view kReadyButton = "ready";

/// In a wide window: the left and right panels and the row of buttons, under a header.
struct RoomLayout {
  explicit RoomLayout(Rect content);

  Rect header;
  Rect main;
  Rect board;
  Rect buttons;
};

/// Ready for a player; for a spectator, a way to take a seat.
void showReadyButton(Page& page, Rect rect, std::string_view label);
/// What the next race is waiting for.
std::string waitingText(const Session& session);

}  // namespace arcade::client
