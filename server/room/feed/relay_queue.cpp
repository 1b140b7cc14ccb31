#include "server/room/feed/relay_queue.hpp"

#include <algorithm>
#include <bitset>

namespace arcade::server {

void RelayQueue::add(int lane, const Verdict& verdict, RoomTime now) {
  if (entries_.empty()) oldestAt_ = now;
  const bool changesRun = verdict.counted && !verdict.repeats;
  entries_.push_back({{lane, verdict.counted}, true, changesRun});
  if (changesRun && verdict.nextSteering)
    entries_.push_back({{lane, verdict.nextSteering}, false, true});
}

bool RelayQueue::anyCountsBy(Tick tick) const {
  return std::ranges::any_of(entries_, [tick](const Entry& entry) {
    return entry.relay.counted && entry.relay.counted->tick <= tick;
  });
}

std::vector<Relay> RelayQueue::relaysFor(std::optional<int> lane) const {
  std::vector<Relay> relays;
  relays.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    if (entry.relay.lane == lane ? entry.toSender : entry.toOthers) relays.push_back(entry.relay);
  }
  return relays;
}

RaceFrames RelayQueue::take(Update update, bool forEveryone) {
  RaceFrames frames;
  update.relays = relaysFor(std::nullopt);
  if (forEveryone || !update.relays.empty()) frames.shared = encode(update);

  std::bitset<limits::kMaxLanes> done;
  for (const Entry& entry : entries_) {
    const int lane = entry.relay.lane;
    if (entry.toSender == entry.toOthers || done.test(lane)) continue;
    done.set(lane);
    update.relays = relaysFor(lane);
    frames.personal.push_back({lane, encode(update)});
  }
  // Not `clear`, which would keep the memory of a burst for as long as the room lasts.
  entries_ = std::vector<Entry>();
  return frames;
}

RaceFrames::Parts RelayQueue::takeParts(const Update& update, Mode mode, std::size_t laneCount) {
  const RecordEncoder encoder(update.settledTick);
  RaceFrames::Parts parts{encoder.head()};
  parts.lanes.resize(laneCount);
  if (!update.summaries.empty())
    RecordEncoder::add(parts.toEveryone, mode, update.summaries, update.limitTick);
  for (const SettledLane& settled : update.settledLanes) {
    RaceFrames::Parts::OfLane& lane = parts.lanes[settled.index];
    encoder.add(lane.toOwner, settled);
    lane.toFollowers = lane.toOwner;
  }
  for (const Entry& entry : std::exchange(entries_, {})) {
    RaceFrames::Parts::OfLane& lane = parts.lanes[entry.relay.lane];
    if (entry.toSender) encoder.add(lane.toOwner, entry.relay);
    if (entry.toOthers) encoder.add(lane.toFollowers, entry.relay);
  }
  return parts;
}

}  // namespace arcade::server
