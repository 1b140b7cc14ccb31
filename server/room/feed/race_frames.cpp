#include "server/room/feed/race_frames.hpp"

#include "common/tour/tour.hpp"

namespace arcade::server {

msg::Attack messageOf(const Race& race, const Referee::Flight& flight) {
  return {race.lanes()[flight.from].racer().id, race.lanes()[flight.to].racer().id,
          std::string(race.terms().course.game->attacks[flight.attack.kind].id),
          flight.attack.earned, flight.attack.tick};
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

Update syncOf(const Race& race, std::span<const int> lanes) {
  Update update{.settledTick = race.settledTick(), .limitTick = race.limitTick()};
  for (const int index : lanes) {
    const RaceLane& lane = race.lanes().at(index);
    update.settledLanes.push_back({index, lane.settled(), lane.receivedCount()});
    for (const Input& input : lane.timeline().pending()) update.relays.push_back({index, input});
  }
  return update;
}

msg::Start startOf(const Race& race, const RoomClock& clock, RoomTime now) {
  const Race::Terms& terms = race.terms();
  const Course& course = terms.course;
  msg::Start start{.race = terms.id,
                   .game = std::string(course.game->id),
                   .mode = course.mode,
                   .rules = course.game->rules,
                   .seed = course.seed,
                   .startsInMs = clock.serverMillis(terms.startsAt) - clock.serverMillis(now),
                   .startsAtMs = clock.serverMillis(terms.startsAt),
                   .course = terms.kind,
                   .ranked = terms.stored && terms.kind != CourseKind::Chosen &&
                             terms.buildOffId.empty() && infoOf(course.mode).hasBoards,
                   .stored = terms.stored,
                   .resumeTick = race.resumeTick(),
                   .buildOff = !terms.buildOffId.empty()};
  if (course.drawing) {
    start.courseId = course.id();
    if (isOffTour(course.id())) start.courseText = course.drawing->text;
  }
  for (const RaceLane& lane : race.lanes()) start.lanes.push_back(lane.racer());
  return start;
}

}  // namespace arcade::server
