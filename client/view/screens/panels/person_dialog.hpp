#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Someone in a room, at its door or only in its results, or one of its bots.
struct Attendee {
  enum class Kind : std::uint8_t { Knocking, Player, Spectator, Gone };

  Kind kind = Kind::Player;
  Racer racer;
  std::string details;
  bool connected = true;
};

/// What the host can do to one member. False once it should close.
bool showPersonDialog(Page& page, const Attendee& person);
/// Whoever is removed could come straight back as someone new, so for a person this also locks the
/// room.
void removeFromRoom(AppState& app, const Racer& member);

}  // namespace arcade::client
