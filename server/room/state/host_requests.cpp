#include "server/room/state/host_requests.hpp"

namespace arcade::server {
namespace {

Problem noCup() { return {ErrorCode::NoCup, tr("No cup is under way.")}; }

}  // namespace

Refusal applyHostRequest(RoomState& state, const msg::Lock& lock) {
  state.locked = lock.locked;
  return std::nullopt;
}

Refusal applyHostRequest(RoomState& state, const msg::HideCode& hide) {
  state.codeHidden = hide.hidden;
  return std::nullopt;
}

Refusal applyHostRequest(RoomState& state, const msg::Hold& hold) {
  if (!state.midCup() && !state.midBuildOff()) return noCup();
  state.hold(hold.held);
  return std::nullopt;
}

Refusal applyHostRequest(RoomState& state, const msg::SetTeam& change) {
  // A build-off in a cup has the cup's teams.
  if (state.midCup()) return state.cup->setTeam(change.id, change.team);
  if (!state.midBuildOff()) return noCup();
  return state.buildOff->standings.setTeam(change.id, change.team);
}

Refusal applyHostRequest(RoomState& state, const msg::MakeHost& make) {
  Member* member = state.roster.find(make.id);
  if (member == nullptr || member->bot || !member->connected())
    return Problem{ErrorCode::PlayerNotFound, tr("No connected person in this room has that id.")};
  state.roster.handHostTo(*member);
  return std::nullopt;
}

}  // namespace arcade::server
