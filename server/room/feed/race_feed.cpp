#include "server/room/feed/race_feed.hpp"

namespace arcade::server {
namespace {

bool hearsOf(const Race& race, const Audience::Client& client, const Referee::Flight& flight) {
  if (client.ownLane == flight.from || client.ownLane == flight.to) return true;
  const bool watches = !client.ownLane || race.lanes()[*client.ownLane].settled().over();
  return watches && (client.follows(flight.from) || client.follows(flight.to));
}

}  // namespace

void RaceFeed::announceStart(const Race& race, const msg::Start& start) {
  relays_ = {};
  lastUpdateTick_ = lastSnapshotTick_ = race.settledTick();
  states_.restart(race);
  audience_->broadcastList(start);
  for (const Audience::Client& client : audience_->clients()) sync(race, client);
}

void RaceFeed::sync(const Race& race, const Audience::Client& client) {
  audience_->setLanes(client.id, race.laneOf(client.id), {});
  if (!client.connection) return;
  if (client.isBinary()) sender_->send(*client.connection, syncFrame(race, client.ownLane));
  if (race.referee() == nullptr) return;
  for (const Referee::Flight& flight : race.referee()->flights()) {
    if (hearsOf(race, client, flight))
      sender_->send(*client.connection, encode(messageOf(race, flight)));
  }
}

Refusal RaceFeed::follow(const Race& race, const Guest& from, std::span<const int> lanes) {
  const auto isLane = [&race](int lane) { return lane >= 0 && lane < std::ssize(race.lanes()); };
  if (lanes.size() > limits::kMaxFollowedLanes || !std::ranges::all_of(lanes, isLane)) {
    return Problem{ErrorCode::BadMessage, "The field \"lanes\" must hold at most " +
                                              std::to_string(limits::kMaxFollowedLanes) +
                                              " indexes into the lanes of this race."};
  }
  const Audience::Client& client = *audience_->find(from.id);
  std::vector<int> followed;
  std::vector<int> added;
  for (const int lane : lanes) {
    if (lane == client.ownLane || std::ranges::count(followed, lane) > 0) continue;
    followed.push_back(lane);
    if (!client.follows(lane)) added.push_back(lane);
  }
  audience_->setLanes(from.id, client.ownLane, std::move(followed));
  if (!added.empty() && race.summarised() && from.format.binary && !race.paused())
    sender_->send(from.connection, lanesFrame(race, added));
  return std::nullopt;
}

void RaceFeed::acknowledge(ConnectionId connection, const Input& input, const Verdict& verdict) {
  msg::Ack ack{input.tick};
  if (verdict.counted) ack.counted = verdict.counted->tick;
  sender_->send(connection, encode(ack));
  if (!verdict.tooLate) return;
  const std::string why =
      "The press for tick " + std::to_string(input.tick) + " came too late to count.";
  sender_->send(connection, encode(msg::Error{{ErrorCode::InputTooLate, why}}));
}

void RaceFeed::flush(const Race& race) { send(race, {.settledTick = race.settledTick()}, false); }

bool RaceFeed::quietTooLong(const Race& race) const {
  return race.dueTick() >= lastUpdateTick_ + limits::kQuietTicks;
}

// Relays wait, so that several share one frame, but must leave within `kRelayTicks`. A busy server
// waits less: the input may have lain unread during one shift, and this room may come last in
// another.
bool RaceFeed::updateDue(const Race& race, RoomTime now, Micros busy) const {
  const Micros maxWait = timeOfTick(limits::kRelayTicks - 1) - std::min(2 * busy, timeOfTick(1));
  return quietTooLong(race) || (!relays_.empty() && now - relays_.oldestAt() >= maxWait);
}

// An input is always relayed before it settles, so a late player is corrected at once.
void RaceFeed::settling(const Race& race, Tick tick) {
  if (relays_.anyCountsBy(tick)) flush(race);
}

void RaceFeed::settled(const Race& race, const Race::News& news) {
  const Tick tick = race.settledTick();
  // As old as the settled tick, so that they leave without a wait.
  for (const auto& [lane, verdict] : news.written)
    relays_.add(lane, verdict, race.terms().startsAt + timeOfTick(tick));

  const bool anyEnded = !news.endedLanes.empty();
  Update update{.settledTick = tick, .limitTick = race.limitTick()};
  if (tick >= lastSnapshotTick_ + limits::kSnapshotTicks || (anyEnded && !race.summarised())) {
    update = snapshotOf(race);
    lastSnapshotTick_ = tick;
  } else {
    for (const int lane : news.endedLanes)
      update.settledLanes.push_back({lane, race.lanes()[lane].settled()});
  }
  const bool summaryDue = tick / limits::kSummaryTicks > news.fromTick / limits::kSummaryTicks ||
                          news.limitChanged || (anyEnded && race.over());
  if (summaryDue && race.summarised()) update.summaries = summariesOf(race);
  if (!update.settledLanes.empty() || !update.summaries.empty())
    send(race, std::move(update), true);

  const auto tell = [&](const Referee::Flight& flight, const ServerMessage& message) {
    audience_->broadcastTo([&](const auto& client) { return hearsOf(race, client, flight); },
                           [&] { return encode(message); });
  };
  for (const Referee::Flight& flight : news.attacks) tell(flight, messageOf(race, flight));
  for (const Referee::Flight& flight : news.cancelledAttacks)
    tell(flight, msg::AttackCancelled{messageOf(race, flight)});
}

void RaceFeed::sendWhatIsDue(const Race& race, RoomTime now, Micros busy) {
  if (updateDue(race, now, busy))
    send(race, {.settledTick = race.settledTick()}, quietTooLong(race));
  sendState(race, now);
}

void RaceFeed::fastForwarded(const Race& race, RoomTime now) {
  constexpr Tick kTicksPerSummary = 12;
  if (!race.over() && race.clock(now) % kTicksPerSummary != 0) return;
  send(race,
       {.settledTick = race.settledTick(),
        .limitTick = race.limitTick(),
        .summaries = summariesOf(race)},
       true);
  if (race.over()) sendState(race, now);
}

void RaceFeed::send(const Race& race, Update update, bool forEveryone) {
  if (race.summarised()) {
    if (!update.summaries.empty()) lastUpdateTick_ = race.settledTick();
    return audience_->broadcast(RaceFrames{
        .parts = relays_.takeParts(update, race.terms().course.mode, race.lanes().size())});
  }
  const RaceFrames frames = relays_.take(std::move(update), forEveryone);
  if (frames.shared) lastUpdateTick_ = race.settledTick();
  audience_->broadcast(frames);
}

}  // namespace arcade::server
