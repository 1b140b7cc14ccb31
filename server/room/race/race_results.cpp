#include "server/room/race/race_results.hpp"

#include <algorithm>
#include <limits>

namespace arcade::server {
namespace {

/// `standings` are still in the order of the lanes.
void addKnockOuts(const Race& race, std::vector<msg::Results::Standing>& standings) {
  for (auto& standing : standings) standing.knockouts = 0;
  for (int lane = 0; lane < std::ssize(standings); ++lane) {
    const auto by = race.referee()->knockedOutBy(lane, race.lanes()[lane].settled().run());
    if (!by) continue;
    standings[lane].knockedOutBy = standings[*by].racer.id;
    ++*standings[*by].knockouts;
  }
}

}  // namespace

msg::Results resultsOf(const Race& race, const std::optional<GhostRun>& ghost) {
  const Course& course = race.terms().course;
  const std::vector<RaceLane>& lanes = race.lanes();
  // A ghost is ranked by its whole run, though the race ends when the last person is out.
  const auto resultOf = [&](int lane) -> const Lane& {
    return lane == race.ghostLane() ? ghost->end : lanes.at(lane).settled();
  };
  // Where a run lasts until it crashes, one that was still going has outlasted all that ended.
  const auto stillRunning = [&](int lane) {
    return lane != race.ghostLane() && lanes.at(lane).cutShort() &&
           infoOf(course.mode).rankedBy == RankedBy::Score;
  };
  constexpr std::int64_t kAboveAnyScore = std::int64_t{1} << 32U;
  std::vector<std::int64_t> merits;
  merits.reserve(lanes.size());
  for (int lane = 0; lane < std::ssize(lanes); ++lane) {
    const std::int64_t merit = resultOf(lane).merit() + (stillRunning(lane) ? kAboveAnyScore : 0);
    // Whoever left in the countdown comes after everyone who raced.
    merits.push_back(resultOf(lane).tick() > 0 ? merit : std::numeric_limits<std::int64_t>::min());
  }
  const std::vector<int> places = placesOf(merits);

  msg::Results results{
      .race = race.terms().id, .game = std::string(course.game->id), .mode = course.mode};
  for (int index = 0; const RaceLane& lane : lanes) {
    const Run& run = resultOf(index).run();
    results.standings.push_back({lane.racer(), places.at(index), run.score, run.tick, run.outcome});
    if (stillRunning(index++)) results.standings.back().stillRunning = true;
  }
  if (race.referee() != nullptr) addKnockOuts(race, results.standings);
  std::ranges::stable_sort(results.standings, {}, &msg::Results::Standing::place);
  return results;
}

void placeBehind(msg::Results& results, const PlayerId& echo, const PlayerId& original) {
  auto& standings = results.standings;
  const auto ahead =
      std::ranges::find(standings, original, [](const auto& it) { return it.racer.id; });
  std::vector<std::int64_t> merits;
  merits.reserve(standings.size());
  for (const auto& standing : standings) {
    // In half places, so that the echo fits between its original and whoever comes next.
    int halves = 2 * standing.place;
    if (standing.racer.id == echo) halves = std::max(halves, 2 * ahead->place + 1);
    merits.push_back(-halves);
  }
  const std::vector<int> places = placesOf(merits);
  for (std::size_t index = 0; index < standings.size(); ++index)
    standings[index].place = places[index];
  std::ranges::stable_sort(standings, {}, &msg::Results::Standing::place);
}

int placeInBattle(const Race& race, int lane) {
  const std::int64_t merit = race.lanes().at(lane).settled().merit();
  const auto isAhead = [merit](const RaceLane& other) {
    return !other.settled().over() || other.settled().merit() > merit;
  };
  return 1 + static_cast<int>(std::ranges::count_if(race.lanes(), isAhead));
}

}  // namespace arcade::server
