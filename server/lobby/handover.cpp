#include "server/lobby/handover.hpp"

#include "server/lobby/node_urls.hpp"

namespace arcade::server {
namespace {

std::vector<PlayerId> peopleIn(const Room& room) {
  std::vector<PlayerId> people;
  for (const Member& member : room.state().roster.members()) {
    if (!member.skill) people.push_back(member.id);
  }
  return people;
}

}  // namespace

Room* Handover::receive(ClaimedRoom claimed, Micros now) {
  // This process had it before, and has not yet heard that it was taken away.
  if (Room* own = rooms_->find(claimed.code)) {
    if (own->epoch() == claimed.attendedEpoch && own->takeBack(now)) return nullptr;
    release(*own);
  }
  Room& room = rooms_->add(std::move(claimed), now);
  if (rooms_->draining()) {
    room.drain(now);
    handOverIfDue(room, now);
  }
  players_->addMembersOf(room, now);
  announce(room);
  return &room;
}

void Handover::announce(const Room& room) { cluster_->noteArrival(room.code(), peopleIn(room)); }

void Handover::drain(Micros now) {
  rooms_->drain(now);
  for (Room& room : rooms_->all()) handOverIfDue(room, now);
}

void Handover::handOverAll(Micros now) {
  handingOverAll_ = true;
  for (Room& room : rooms_->all()) handOverIfDue(room, now);
}

void Handover::handOverIfDue(Room& room, Micros now) const {
  if (handingOverAll_) {
    room.handOver(now);
  } else if (!successor_.empty()) {
    room.handOverBetweenRaces();
  }
}

void Handover::release(Room& room) {
  msg::Restarting restarting;
  if (!successor_.empty()) restarting.url = webSocketUrlOf(successor_);
  const Frame frame = encode(restarting);
  const std::vector<PlayerId> people = peopleIn(room);
  for (const PlayerId& id : people) players_->sendOn(id, frame);
  // A client knocks again when it has reconnected.
  for (const Door::Knock& knock : room.knocks()) ports_->close(knock.connection);
  cluster_->noteDeparture(room.code(), people);
  boards_->forget(room);
  rooms_->removeMoved(room);
}

}  // namespace arcade::server
