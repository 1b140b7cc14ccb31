#include "server/room/people/return_wait.hpp"

namespace arcade::server {

void ReturnWait::begin(Roster& roster, RoomTime now) {
  endsAt_.reset();
  for (Member& member : roster.members()) {
    if (!member.connected()) continue;
    member.awaySince = now;
    awaited_.push_back(member.id);
  }
}

void ReturnWait::update(Roster& roster, RoomTime now) {
  std::erase_if(awaited_, [&roster](const PlayerId& id) {
    const Member* member = roster.find(id);
    return member == nullptr || !member->awaySince;
  });
  if (awaited_.empty()) return endsAt_.reset();

  const bool needsPlayer = awaitsPlayer(roster);
  const auto startsTime = [needsPlayer](const Member& member) {
    return member.connected() && (member.seat || !needsPlayer);
  };
  if (!endsAt_ && std::ranges::any_of(roster.members(), startsTime))
    endsAt_ = now + limits::kReturnWait;
  if (!endsAt_ || now < *endsAt_) return;
  // Their places are now held as if their connections had broken when the first one came back.
  for (const PlayerId& id : awaited_)
    roster.find(id)->awaySince = std::max(*endsAt_ - limits::kReturnWait, RoomTime());
  *this = {};
}

bool ReturnWait::awaitsPlayer(const Roster& roster) const {
  return std::ranges::any_of(awaited_, [&roster](const PlayerId& id) {
    const Member* member = roster.find(id);
    return member != nullptr && member->seat;
  });
}

}  // namespace arcade::server
