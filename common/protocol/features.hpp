#pragma once

#include "common/protocol/messages.hpp"

namespace arcade {

/// A part of the protocol that the server uses only with clients that have it.
enum class Feature : std::uint8_t {
  /// Takes a `RoomStatus` in place of a `room`, and no new leaderboard during a race.
  Compact,
  /// Can follow a `redirect` while it still has a seat, and go back if the other node refuses.
  KeepSeat,
  /// Takes `reaction`.
  Reactions,
  /// As the host, takes `visitors`, and so can answer a knock.
  Visitors,
  /// Takes `paused` and `restarting`, and can go on with a race from its `resume_tick`.
  Pause,
  /// Can follow a room of over 32 seats.
  LargeRooms,
  /// Takes `friends`, and a `groups` that it did not ask for.
  Groups,
  /// Takes lists as tables and `RoomWins`, and needs the state of the lanes less often.
  Lean
};

constexpr auto enumNames(Feature /*tag*/) {
  return std::to_array<std::string_view>(
      {"compact", "keep_seat", "reactions", "visitors", "pause", "large_rooms", "groups", "lean"});
}

/// `hello` with every game, mode, rules version and feature that this build has.
msg::Hello withOwnCapabilities(msg::Hello hello);

}  // namespace arcade
