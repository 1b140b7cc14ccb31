// Corrections against round trip, on virtual time. Prints the table of
// docs/contributors/play-measurements.md.

#include <cstdio>

#include "tests/sim/lagged_race.hpp"
#include "tests/sim/random_requests.hpp"

namespace {

using namespace arcade;
using namespace std::chrono_literals;

constexpr Seed kRaces = 200;

void measure(Micros roundTrip, Micros stall) {
  int exactRuns = 0;
  double corrections = 0;
  double minutes = 0;
  for (Seed seed = 0; seed < kRaces; ++seed) {
    test::World world(seed);
    const test::LaggedRace race{.course = test::randomCourse(world.dice),
                                .networks = {{roundTrip, 50ms}},
                                .stall = stall,
                                .lastTick = 30 * kTicksPerSecond};
    const auto result = race.run(world).front();
    exactRuns += static_cast<int>(result.exact);
    corrections += result.corrections;
    minutes += result.ticks / (60.0 * kTicksPerSecond);
  }
  std::printf(" %d | %.1f |", exactRuns, corrections / minutes);
}

}  // namespace

int main() try {
  std::printf(
      "| Round trip, ms | Exact runs of %u | Corrections a minute | With stalls: exact runs "
      "| With stalls: corrections a minute |\n| --- | --- | --- | --- | --- |\n",
      kRaces);
  for (const int roundTripMs : {0, 100, 200, 300, 350, 400, 500, 600, 800, 850, 900, 1000, 1500}) {
    std::printf("| %d |", roundTripMs);
    for (const auto stall : {0ms, 250ms}) measure(std::chrono::milliseconds(roundTripMs), stall);
    std::puts("");
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
