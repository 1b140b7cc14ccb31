#pragma once

#include "server/room/state/room_state.hpp"

// The vote on what a room plays next. Its choices follow from the latest race, so the votes are all
// that the room keeps of it.

namespace arcade::server {

/// There is one after a race in a private room of several people, unless a cup or a build-off
/// decides what comes next. It offers the same again, a rally in another game, and a build-off, or
/// after one a battle.
std::optional<Ballot> ballotOf(const RoomState& state);

/// Also makes the player ready. They must have a seat.
Refusal castVote(RoomState& state, const PlayerId& id, int choice);

/// Call when the room is about to start a race. It chooses what leads the vote, if anything does.
/// True if that is a build-off, which has then begun in the race's place.
bool followVote(RoomState& state, Ports& ports);

}  // namespace arcade::server
