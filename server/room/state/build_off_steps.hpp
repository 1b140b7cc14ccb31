#pragma once

#include "server/room/state/room_state.hpp"

// How a room's state goes from one part of a build-off to the next.

namespace arcade::server {

/// In place of whatever the room was to race, a cup too. Building begins at once.
void beginBuildOff(RoomState& state, const BuildOff::Terms& terms, Ports& ports);

/// Call when the room is about to start a race. If building comes first, as it does before each
/// round and for a cup's race that is a build-off, this begins that instead and returns true.
bool buildInstead(RoomState& state, Ports& ports);

/// Counts the round whose race is ending, and after the last one the cup's race that it is.
void recordRound(RoomState& state, std::vector<CupRun> runs, build_off::RoundOutcome outcome);

}  // namespace arcade::server
