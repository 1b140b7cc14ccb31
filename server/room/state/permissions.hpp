#pragma once

#include "server/room/state/room_state.hpp"

namespace arcade::server {

/// What a member can ask of their room, and is not always allowed to.
enum class Action : std::uint8_t {
  GetReady,
  ChooseAssist,
  Begin,
  Retry,
  StopRace,
  ChooseRace,
  ChangeBots,
  Build,
  SetTeam,
  HoldCup,
  /// Removing, renaming or admitting someone, locking, hiding the code, and handing the role over.
  KeepOrder
};

Refusal checkPermission(const RoomState& state, const PlayerId& member, Action action);

}  // namespace arcade::server
