#include "server/room/feed/race_feed.hpp"

#include <numeric>

namespace arcade::server {
namespace {

bool hearsOf(const Race& race, const Audience::Client& client, const Referee::Flight& flight) {
  if (client.ownLane == flight.from || client.ownLane == flight.to) return true;
  const bool watches = !client.ownLane || race.lanes()[*client.ownLane].settled().over();
  return watches && (client.follows(flight.from) || client.follows(flight.to));
}

std::vector<int> everyLaneOf(const Race& race) {
  std::vector<int> lanes(race.lanes().size());
  std::iota(lanes.begin(), lanes.end(), 0);
  return lanes;
}

}  // namespace

void RaceFeed::announceStart(const Race& race, const msg::Start& start) {
  relays_.clear();
  lastUpdateTick_ = lastSnapshotTick_ = race.settledTick();
  states_.restart(race);
  audience_->broadcastList(start);
  for (const Audience::Client& client : audience_->clients()) sync(race, client);
}

void RaceFeed::sync(const Race& race, const Audience::Client& client) {
  audience_->setLanes(client.id, race.laneOf(client.id), {});
  if (!client.connection) return;
  if (client.isBinary()) {
    std::vector<int> lanes = everyLaneOf(race);
    std::erase_if(lanes, [&](int lane) { return race.summarised() && lane != client.ownLane; });
    Update update = syncOf(race, lanes);
    if (race.summarised()) update.summaries = summariesOf(race);
    sender_->send(*client.connection, encode(update, race.terms().course.mode));
  }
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
    sender_->send(from.connection, encode(syncOf(race, added), race.terms().course.mode));
  return std::nullopt;
}

void RaceFeed::relay(int lane, const Verdict& verdict, RoomTime now) {
  if (relays_.empty()) oldestRelayAt_ = now;
  const bool changesRun = verdict.counted && !verdict.repeats;
  relays_.push_back({{lane, verdict.counted}, true, changesRun});
  if (changesRun && verdict.nextSteering)
    relays_.push_back({{lane, verdict.nextSteering}, false, true});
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

void RaceFeed::flush(const Race& race) {
  if (!relays_.empty()) send(race, {.settledTick = race.settledTick()}, false);
}

bool RaceFeed::quietTooLong(const Race& race) const {
  return race.dueTick() >= lastUpdateTick_ + limits::kQuietTicks;
}

// Relays wait, so that several share one frame, but must leave within `kRelayTicks`. A busy server
// waits less: the input may have lain unread during one shift, and this room may come last in
// another.
bool RaceFeed::updateDue(const Race& race, RoomTime now, Micros busy) const {
  const Micros maxWait = timeOfTick(limits::kRelayTicks - 1) - std::min(2 * busy, timeOfTick(1));
  return quietTooLong(race) || (!relays_.empty() && now - oldestRelayAt_ >= maxWait);
}

// An input is always relayed before it settles, so a late player is corrected at once.
void RaceFeed::settling(const Race& race, Tick tick) {
  const auto counts = [tick](const WaitingRelay& it) {
    return it.relay.counted && it.relay.counted->tick <= tick;
  };
  if (std::ranges::any_of(relays_, counts)) flush(race);
}

void RaceFeed::settled(const Race& race, const Race::News& news) {
  const Tick tick = race.settledTick();
  // As old as the settled tick, so that they leave without a wait.
  for (const auto& [lane, verdict] : news.written)
    relay(lane, verdict, race.terms().startsAt + timeOfTick(tick));

  Update update{.settledTick = tick};
  if (news.limitChanged) update.limitTick = race.limitTick();
  const bool summaryDue = tick / limits::kSummaryTicks > news.fromTick / limits::kSummaryTicks ||
                          news.limitChanged || (!news.endedLanes.empty() && race.over());
  if (summaryDue && race.summarised()) update.summaries = summariesOf(race);
  const bool toEveryone = update.limitTick || !update.summaries.empty();
  if (tick >= lastSnapshotTick_ + limits::kSnapshotTicks) {
    lastSnapshotTick_ = tick;
    send(race, update, toEveryone, everyLaneOf(race));
  } else if (toEveryone || !news.endedLanes.empty()) {
    send(race, update, toEveryone, news.endedLanes);
  }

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

std::vector<RaceFeed::Records> RaceFeed::takeRecords(const Race& race, std::span<const int> lanes,
                                                     Tick settledTick) {
  std::vector<Records> byLane(race.lanes().size());
  for (const int lane : lanes) {
    appendRecord(byLane[lane].toOwner, SettledLane{lane, race.lanes()[lane].settled()},
                 settledTick);
    byLane[lane].toOthers = byLane[lane].toOwner;
  }
  // Not `clear`, which would keep the memory of a burst for as long as the room lasts.
  for (const auto& [relay, toSender, toOthers] : std::exchange(relays_, {})) {
    if (toSender) appendRecord(byLane[relay.lane].toOwner, relay, settledTick);
    if (toOthers) appendRecord(byLane[relay.lane].toOthers, relay, settledTick);
  }
  return byLane;
}

void RaceFeed::send(const Race& race, const Update& update, bool toEveryone,
                    std::span<const int> lanes) {
  const bool summarised = race.summarised();
  const std::vector<Records> byLane = takeRecords(race, lanes, update.settledTick);
  // In a small race every client reads every lane.
  std::vector<int> lanesWithNews;
  for (int lane = 0; !summarised && lane < std::ssize(byLane); ++lane) {
    if (!byLane[lane].toOthers.empty()) lanesWithNews.push_back(lane);
  }
  if (toEveryone || !lanesWithNews.empty()) lastUpdateTick_ = update.settledTick;

  Frame frame = encode(update, race.terms().course.mode);
  const std::size_t sharedBytes = frame.bytes.size();
  for (const Audience::Client& client : audience_->clients()) {
    if (!client.connection || !client.isBinary()) continue;
    frame.bytes.resize(sharedBytes);
    if (client.ownLane) frame.bytes += byLane.at(*client.ownLane).toOwner;
    for (const int lane : summarised ? client.followedLanes : lanesWithNews) {
      if (lane != client.ownLane) frame.bytes += byLane.at(lane).toOthers;
    }
    if (toEveryone || frame.bytes.size() > sharedBytes) sender_->send(*client.connection, frame);
  }
}

}  // namespace arcade::server
