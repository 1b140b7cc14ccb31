#pragma once

#include "common/protocol/limits.hpp"
#include "server/room/base/ports.hpp"

namespace arcade::server {

/// How one client reads a race. Every client can play and read everything in its way.
struct Format {
  bool binary =
      false;  ///< It holds the rules, and gets binary frames in place of `state` and `ack`.
  int stateHz = 0;
  StateLanes stateLanes = StateLanes::All;

  static Format of(const msg::Hello& hello) {
    if (!hello.rules.empty()) return {.binary = true};
    return {.stateHz = hello.stateHz.value_or(kTicksPerSecond / limits::kJsonStateTicks),
            .stateLanes = hello.stateLanes.value_or(StateLanes::All)};
  }
};

/// Someone who has said hello, and the connection that they said it on.
struct Guest {
  ConnectionId connection = 0;
  PlayerId id;
  std::string name;
  bool bot = false;
  Format format;
  bool keepsName = false;    ///< Their name changes only by a `rename`.
  std::optional<Look> look;  ///< Empty until they have told of one.
};

/// How someone wants to be in a room.
enum class Attendance : std::uint8_t { Player, Spectator, Screen };

constexpr Attendance attendanceOf(const auto& request) {
  if (!request.watch) return Attendance::Player;
  return request.screen ? Attendance::Screen : Attendance::Spectator;
}

}  // namespace arcade::server
