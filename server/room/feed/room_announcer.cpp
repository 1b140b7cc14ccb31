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
  const RoomWins wins = RoomWins::of(room);
  const RoomBallot ballot = RoomBallot::of(room);
  const bool newWins = last_ && RoomWins::of(*last_) != wins;
  const bool newBallot = last_ && last_->ballot != room.ballot;
  if (last_) status.applyTo(*last_);
  const bool framesSayAll =
      last_ && wins.applyTo(*last_) && ballot.applyTo(*last_) && room == last_;
  const auto takesStatus = [&](const Audience::Client& client) {
    return framesSayAll && client.isBinary() && client.id != included;
  };
  if (newWins) audience_->broadcastTo(takesStatus, [&] { return encode(wins); });
  if (newBallot) audience_->broadcastTo(takesStatus, [&] { return encode(ballot); });
  audience_->broadcastTo(takesStatus, [&] { return encode(status); });
  const auto takesTable = [&](const auto& it) { return !takesStatus(it) && it.isBinary(); };
  const auto takesList = [&](const auto& it) { return !takesStatus(it) && !it.isBinary(); };
  audience_->broadcastTo(takesTable, [&] { return encodeWithTables(room); });
  audience_->broadcastTo(takesList, [&] { return encode(room); });
  last_ = std::move(room);
}

}  // namespace arcade::server
