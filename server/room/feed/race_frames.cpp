#include "server/room/feed/race_frames.hpp"

namespace arcade::server {

msg::Attack messageOf(const Race& race, const Referee::Flight& flight) {
  return {race.lanes()[flight.from].racer().id, race.lanes()[flight.to].racer().id,
          std::string(race.terms().course.info().attacks[flight.attack.kind].id),
          flight.attack.earned, flight.attack.tick};
}

Update snapshotOf(const Race& race) {
  Update update{.settledTick = race.settledTick(), .limitTick = race.limitTick()};
  update.settledLanes.reserve(race.lanes().size());
  for (int index = 0; const RaceLane& lane : race.lanes())
    update.settledLanes.push_back({index++, lane.settled()});
  return update;
}

std::vector<LaneSummary> summariesOf(const Race& race) {
  std::vector<LaneSummary> summaries;
  summaries.reserve(race.lanes().size());
  for (int index = 0; index < std::ssize(race.lanes()); ++index) {
    const Lane& lane = race.lanes()[index].settled();
    summaries.push_back(lane.summary());
    if (race.referee() != nullptr)
      summaries.back().knockedOutBy = race.referee()->knockedOutBy(index, lane.run());
  }
  return summaries;
}

Frame syncFrame(const Race& race, std::optional<int> ownLane) {
  if (race.summarised()) {
    Frame frame = ownLane ? lanesFrame(race, std::array{*ownLane}) : lanesFrame(race, {});
    RecordEncoder::add(frame.bytes, race.terms().course.mode, summariesOf(race), race.limitTick());
    return frame;
  }
  Update update = snapshotOf(race);
  for (SettledLane& settled : update.settledLanes) {
    const RaceLane& lane = race.lanes()[settled.index];
    settled.receivedCount = lane.receivedCount();
    for (const Input& input : lane.timeline().pending())
      update.relays.push_back({settled.index, input});
  }
  return encode(update);
}

Frame lanesFrame(const Race& race, std::span<const int> lanes) {
  const RecordEncoder encoder(race.settledTick());
  Frame frame = encoder.head();
  for (const int index : lanes) {
    const RaceLane& lane = race.lanes().at(index);
    encoder.add(frame.bytes, SettledLane{index, lane.settled(), lane.receivedCount()});
    for (const Input& input : lane.timeline().pending())
      encoder.add(frame.bytes, Relay{index, input});
  }
  return frame;
}

msg::Start startOf(const Race& race, const RoomClock& clock, RoomTime now) {
  const Race::Terms& terms = race.terms();
  const Course& course = terms.course;
  msg::Start start{
      .race = terms.id,
      .game = std::string(course.game->id),
      .mode = course.mode,
      .rules = course.game->rules,
      .seed = course.seed,
      .startsInMs = clock.serverMillis(terms.startsAt) - clock.serverMillis(now),
      .startsAtMs = clock.serverMillis(terms.startsAt),
      .course = terms.kind,
      .ranked = terms.stored && terms.kind != CourseKind::Chosen && infoOf(course.mode).hasBoards,
      .stored = terms.stored,
      .resumeTick = race.resumeTick()};
  for (const RaceLane& lane : race.lanes()) start.lanes.push_back(lane.racer());
  return start;
}

}  // namespace arcade::server
