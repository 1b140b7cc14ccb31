#pragma once

#include "server/room/room_state.hpp"

// The host's requests that change only a room's state. The caller checks that the host sent them.

namespace arcade::server {

Refusal applyHostRequest(RoomState& state, const msg::Lock& lock);
Refusal applyHostRequest(RoomState& state, const msg::HideCode& hide);
Refusal applyHostRequest(RoomState& state, const msg::Hold& hold);
Refusal applyHostRequest(RoomState& state, const msg::SetTeam& change);
Refusal applyHostRequest(RoomState& state, const msg::MakeHost& make);

}  // namespace arcade::server
