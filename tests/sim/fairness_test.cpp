#include <ranges>

#include "tests/sim/ghost_watch.hpp"
#include "tests/sim/lagged_race.hpp"
#include "tests/sim/random_requests.hpp"
#include "tests/sim/seeds.hpp"
#include "tests/support/piloted_run.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

Tick randomLastTick(World& world) {
  // Most races are cut short, to leave time for more of them.
  return world.dice.chance(2) ? 100 * kTicksPerSecond : world.dice.between(120, 900);
}

std::vector<Assist> assistsFor(Seed seed) {
  return {static_cast<Assist>(seed % 3), static_cast<Assist>(seed / 3 % 3)};
}

TEST(Fairness, WithinTheBoundsEveryRunIsExactlyTheOfflineOne) {
  forEachSeed(1000, [](Seed seed) {
    World world(seed);
    world.restoresRooms = seed % 4 == 0;
    GhostWatch ghosts;
    const LaggedRace race{
        .course = randomCourse(world.dice),
        .networks = {{world.randomTime(300ms), world.randomTime(50ms)}, {300ms, 50ms}},
        .stall = 250ms,
        .lastTick = randomLastTick(world),
        .assists = assistsFor(seed),
        .onFrame = [&ghosts](const auto& live) { ghosts.look(live); }};
    for (const LaggedRace::Result& result : race.run(world)) {
      require(result.lateInputs == 0, "an input was late");
      require(result.corrections == 0, "a player was corrected");
      require(result.exact, "a run differs from the offline one");
      require(result.converged, "a player's screen differs from their run");
    }
  });
}

TEST(Fairness, EveryRallyIsExactFromItsStartToItsFinish) {
  std::vector<Course> rallies = everyCourse();
  std::erase_if(rallies, [](const Course& course) { return course.mode != Mode::Rally; });
  forEachSeed(15, [&rallies](Seed seed) {
    World world(seed);
    world.restoresRooms = seed % 3 == 0;
    const LaggedRace race{.course = rallies.at(seed % rallies.size()),
                          .networks = {{20ms, 0ms}, {300ms, 50ms}},
                          .stall = 250ms,
                          .lastTick = kMaxRunTicks,
                          .assists = assistsFor(seed)};
    const std::vector<LaggedRace::Result> results = race.run(world);
    require(std::ranges::is_permutation(
                results | std::views::transform(&LaggedRace::Result::assist), race.assists),
            "a run lacks its assist");
    for (const LaggedRace::Result& result : results) {
      require(result.ticks > 50 * kTicksPerSecond, "a run ended early");
      require(result.lateInputs + result.corrections == 0, "a player was late or corrected");
      require(result.exact && result.converged, "a run differs from the offline one");
    }
  });
}

TEST(Fairness, BeyondTheBoundsEveryoneStillEndsOnTheServersRun) {
  int corrections = 0;
  int inexactRuns = 0;
  int nudgedFrames = 0;
  const bool ranAll = forEachSeed(300, [&](Seed seed) {
    World world(seed);
    GhostWatch ghosts;
    const LaggedRace race{
        .course = randomCourse(world.dice),
        .networks = {{world.randomTime(300ms), 20ms}, {300ms + world.randomTime(1200ms), 100ms}},
        .stall = world.randomTime(1500ms),
        .lastTick = randomLastTick(world),
        .assists = assistsFor(seed),
        .onFrame = [&ghosts](const auto& live) { ghosts.look(live); }};
    for (const LaggedRace::Result& result : race.run(world)) {
      require(result.converged, "a player's screen differs from their run");
      corrections += result.corrections;
      inexactRuns += static_cast<int>(!result.exact);
    }
    nudgedFrames += ghosts.nudgedFrames();
  });
  if (!ranAll) return;
  // Or else the other test could not have noticed them either.
  EXPECT_GT(corrections, 0);
  EXPECT_GT(inexactRuns, 0);
  EXPECT_GT(nudgedFrames, 0);
}

}  // namespace
}  // namespace arcade::test
