// How a big screen divides itself in seeded rallies: with shared panes, and with a pane for each of
// the four racers whom the director chooses. The figures are in docs/players/party.md.

#include <cstdio>

#include "client/tv/race/overtakes.hpp"
#include "client/tv/race/pane_plan.hpp"
#include "tests/support/piloted_race.hpp"

namespace {

using namespace arcade;
using namespace arcade::client;

constexpr Seed kSeeds = 10;
constexpr Tick kStepTicks = 4;
/// Two panes whose foremost racers are within half a view show nearly the same stretch.
constexpr float kSameStretchPx = 280;

struct Tally {
  double frames = 0;
  double alike = 0;
  double alikeEach = 0;
  double single = 0;
  double changes = 0;
  double calls = 0;
};

bool anyAlike(const RaceView& race, const std::vector<PanePlan::Lanes>& panes) {
  std::vector<float> fronts;
  for (const PanePlan::Lanes& lanes : panes) {
    if (lanes.empty()) continue;
    float& front = fronts.emplace_back(0);
    for (const int lane : lanes) front = std::max(front, race.lanes[lane].position().x);
  }
  std::ranges::sort(fronts);
  return std::ranges::adjacent_find(
             fronts, [](float a, float b) { return b - a < kSameStretchPx; }) != fronts.end();
}

void watch(const Course& course, int racers, Tally& tally) {
  RacePlayback playback = test::pilotedRace(course, racers);
  Director director;
  PanePlan plan({2, 2});
  Overtakes overtakes;
  std::vector<bool> wasOpen;
  for (Tick tick = 0; tick < playback.ticks(); tick += kStepTicks) {
    const RaceView race = playback.viewAt(tick);
    std::vector<PanePlan::Lanes> each;
    for (const int lane : director.follow(race, 4)) each.push_back({lane});
    const std::vector<PanePlan::Lanes>& shared = plan.follow(race);
    std::vector<bool> open;
    std::vector<int> shown;
    for (const PanePlan::Lanes& lanes : shared) {
      open.push_back(!lanes.empty());
      shown.insert(shown.end(), lanes.begin(), lanes.end());
    }
    tally.frames += 1;
    tally.alikeEach += int{anyAlike(race, each)};
    tally.alike += int{anyAlike(race, shared)};
    tally.single += int{std::ranges::count(open, true) == 1};
    tally.changes += int{tick > 0 && open != wasOpen};
    tally.calls += int{overtakes.follow(race, shown)};
    wasOpen = open;
  }
}

}  // namespace

int main() {
  std::puts("racers  alike, a pane each  alike, shared  one pane  changes/min  overtakes/min");
  for (const int racers : {2, 4, 12, 100}) {
    Tally tally;
    for (const char* game : {"runner", "flappy", "swing"}) {
      for (Seed seed = 0; seed < kSeeds; ++seed)
        watch({findGame(game, Mode::Rally), Mode::Rally, seed}, racers, tally);
    }
    const double minutes = tally.frames * kStepTicks / kTicksPerSecond / 60;
    std::printf("%6d  %17.1f%%  %12.1f%%  %7.0f%%  %11.1f  %13.1f\n", racers,
                100 * tally.alikeEach / tally.frames, 100 * tally.alike / tally.frames,
                100 * tally.single / tally.frames, tally.changes / minutes, tally.calls / minutes);
  }
}
