#include "server/room/feed/room_announcer.hpp"

namespace arcade::server {

void RoomAnnouncer::announce(Phase phase, Micros now, const std::function<msg::Room()>& describe) {
  const PlayerId included = std::exchange(included_, {});
  pending_ = phase == lastPhase_ && !messages_.allows(limits::kRoomMessages, now);
  lastPhase_ = phase;
  if (!pending_) return broadcastChanges(describe(), included, now);
  if (included.empty()) return;
  audience_->send(included, encode(describe()));
  last_.reset();
}

void RoomAnnouncer::broadcastChanges(msg::Room room, const PlayerId& included, Micros now) {
  if (room == last_) {
    if (!included.empty()) audience_->send(included, encode(room));
    return;
  }
  messages_.charge(limits::kRoomMessages, now, static_cast<std::int64_t>(audience_->size()));

  const RoomStatus status = RoomStatus::of(room);
  if (last_) status.applyTo(*last_);
  const bool statusSaysAll = room == last_;
  const RoomWins wins = RoomWins::of(room);
  const bool winsSayTheRest = !statusSaysAll && last_ && wins.applyTo(*last_) && room == last_;
  const auto takesStatus = [&](const Audience::Client& client) {
    return (statusSaysAll || winsSayTheRest) && client.isBinary() && client.id != included;
  };
  if (winsSayTheRest) audience_->broadcastTo(takesStatus, [&] { return encode(wins); });
  audience_->broadcastTo(takesStatus, [&] { return encode(status); });
  const auto takesTable = [&](const auto& it) { return !takesStatus(it) && it.isBinary(); };
  const auto takesList = [&](const auto& it) { return !takesStatus(it) && !it.isBinary(); };
  audience_->broadcastTo(takesTable, [&] { return encodeWithTables(room); });
  audience_->broadcastTo(takesList, [&] { return encode(room); });
  last_ = std::move(room);
}

}  // namespace arcade::server
