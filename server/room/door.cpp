#include "server/room/door.hpp"

#include <algorithm>

namespace arcade::server {

Refusal Door::add(Knock knock) {
  take(knock.person.id);
  if (knocks_.size() == limits::kMaxKnocks)
    return Problem{ErrorCode::RoomLocked,
                   tr("This room is locked, and too many are waiting at it.")};
  knocks_.push_back(std::move(knock));
  return std::nullopt;
}

std::optional<Door::Knock> Door::take(const PlayerId& id) {
  const auto found =
      std::ranges::find_if(knocks_, [&id](const Knock& it) { return it.person.id == id; });
  if (found == knocks_.end()) return std::nullopt;
  Knock knock = std::move(*found);
  knocks_.erase(found);
  return knock;
}

bool Door::withdraw(ConnectionId connection) {
  return std::erase_if(knocks_,
                       [connection](const Knock& it) { return it.connection == connection; }) > 0;
}

bool Door::rename(const PlayerId& id, const std::string& name) {
  const auto knock = std::ranges::find(knocks_, id, [](const Knock& it) { return it.person.id; });
  if (knock != knocks_.end()) knock->person.name = name;
  return knock != knocks_.end();
}

void Door::tellHost(const Roster& roster, const Audience& audience) {
  const Audience::Client* host = audience.find(roster.host());
  const ConnectionId connection = host != nullptr ? host->connection.value_or(0) : 0;
  // A client empties its list whenever it is not the host, or has connected again.
  if (std::exchange(toldOn_, connection) != connection) toldHash_ = 0;
  if (connection == 0) return;

  msg::Visitors visitors;
  for (const Member& member : roster.members()) {
    if (!member.seat && member.connected()) visitors.spectators.push_back({member.id, member.name});
  }
  for (const Knock& knock : knocks_) visitors.knocks.push_back(knock.person);
  const bool empty = visitors == msg::Visitors();
  if (empty && toldHash_ == 0) return;
  const Frame frame = encode(visitors);
  const std::uint64_t hash = empty ? 0 : hashBytes(frame.bytes);
  if (std::exchange(toldHash_, hash) != hash) audience.send(roster.host(), frame);
}

}  // namespace arcade::server
