#include "server/room/feed/state_feed.hpp"

#include "common/protocol/state_message.hpp"

namespace arcade::server {
namespace {

/// The `state` messages of one moment. Nothing is encoded before it is needed, or twice.
class StateMessages {
 public:
  StateMessages(const Race& race, Tick tick)
      : race_(&race),
        tick_(tick),
        large_(isCrowd(race.lanes().size())),
        encoded_(race.lanes().size()) {}

  /// It lasts until the next call.
  const Frame& frameFor(const Audience::Client& client) {
    const bool ownOnly = client.format.stateLanes == StateLanes::Own;
    const bool choseNone = !client.ownLane && client.followedLanes.empty();
    const bool shared = !ownOnly && (!large_ || choseNone);
    if (shared && shared_) return *shared_;
    std::vector<std::string_view> lanes;
    for (int lane = 0; lane < std::ssize(encoded_); ++lane) {
      const bool chosen = lane == client.ownLane || client.follows(lane);
      if (chosen || !ownOnly) lanes.push_back(textOf(lane, large_ && !chosen));
    }
    return (shared ? shared_ : personal_).emplace(encodeState(tick_, race_->limitTick(), lanes));
  }

 private:
  struct EncodedLane {
    std::optional<LaneReport> report;
    std::string whole;
    std::string brief;
  };

  std::string_view textOf(int index, bool brief) {
    const RaceLane& lane = race_->lanes()[index];
    EncodedLane& encoded = encoded_[index];
    if (!encoded.report)
      encoded.report = {&lane.racer().id, lane.timeline().predict(tick_), !lane.settled().over()};
    std::string& text = brief ? encoded.brief : encoded.whole;
    if (text.empty()) text = encodeLaneState(*encoded.report, brief);
    return text;
  }

  const Race* race_;
  Tick tick_;
  bool large_;
  std::vector<EncodedLane> encoded_;
  std::optional<Frame> shared_;
  std::optional<Frame> personal_;
};

bool isDue(Tick previous, Tick present, std::int64_t hertz) {
  return floorDiv(present * hertz, kTicksPerSecond) > floorDiv(previous * hertz, kTicksPerSecond);
}

}  // namespace

void StateFeed::send(const Race& race, const Audience& audience, Sender& sender, RoomTime now) {
  if (race.clock(now) <= std::max(lastTick_, race.settledTick() - 1) && !race.over()) return;
  const Tick present = race.presentTick(now);
  const Tick previous = std::exchange(lastTick_, present);
  if (!audience.anyoneNeedsJsonState()) return;

  constexpr std::size_t kKiB = 1024;
  // Everyone gets the state in which a race ends or stands still.
  const bool last = race.over() || present == race.pauseTick();
  const Micros time = now.time_since_epoch();
  std::optional<StateMessages> messages;
  const auto sendTo = [&](bool racers, TokenBucket& budget, limits::Rate rate) {
    // All or none, so that nobody is favoured.
    if (!last && !budget.allows(rate, time)) return;
    std::size_t bytes = 0;
    for (const Audience::Client& client : audience.clients()) {
      const int hertz = client.format.stateHz;
      if (!client.connection || client.ownLane.has_value() != racers || hertz == 0 ||
          !(last || isDue(previous, present, hertz)))
        continue;
      if (!messages) messages.emplace(race, present);
      const Frame& frame = messages->frameFor(client);
      sender.send(*client.connection, frame);
      bytes += frame.bytes.size();
    }
    budget.charge(rate, time, static_cast<std::int64_t>(bytes / kKiB));
  };
  sendTo(true, racers_, limits::kRacersStateKiB);
  sendTo(false, watchers_, limits::kWatchersStateKiB);
}

}  // namespace arcade::server
