#pragma once

#include "server/room/state/permissions.hpp"

// The host's requests that change only a room's state. The caller checks that the host sent them.

namespace arcade::server {

Refusal applyHostRequest(RoomState& state, const msg::Lock& lock);
Refusal applyHostRequest(RoomState& state, const msg::HideCode& hide);
Refusal applyHostRequest(RoomState& state, const msg::Hold& hold);
Refusal applyHostRequest(RoomState& state, const msg::SetTeam& change);
Refusal applyHostRequest(RoomState& state, const msg::MakeHost& make);

template <class Request>
inline constexpr Action kActionOf = Action::KeepOrder;
template <>
inline constexpr Action kActionOf<msg::Hold> = Action::HoldCup;
template <>
inline constexpr Action kActionOf<msg::SetTeam> = Action::SetTeam;

}  // namespace arcade::server
