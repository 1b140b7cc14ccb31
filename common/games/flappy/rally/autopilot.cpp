#include <optional>

#include "common/games/flappy/rally/rules.hpp"

// It bobs around the height of the next waypoint of its line, a little too high or too low.

namespace arcade {
namespace {

/// Less than the view shows, since a person needs time to take it in.
constexpr int kSlicesAhead = 9;
/// Half of what a flap lifts the bird.
constexpr Milli kBob = px(27);

std::optional<Point> nextWaypoint(const FlappyRally& state, Pilot pilot) {
  const int first = FlappyRally::kGrid.sliceAt(state.at.x - px(8));
  for (int slice = first; slice <= first + kSlicesAhead; ++slice) {
    const rally::Slice tiles = state.track[slice];
    const Milli x = FlappyRally::kGrid.middleOfSlice(slice);
    std::optional<int> safe;
    std::optional<int> fast;
    for (int cell = 0; cell < FlappyRally::kGrid.cellsPerSlice; ++cell) {
      const char tile = tiles[cell];
      if (tile == ' ') continue;
      if (tile == '.' || tile == 'M') safe = cell;
      if (tile == 'O' || tile == 'F' || tile == ',') fast = cell;
    }
    if (!safe) continue;
    const bool risks = fast && rally::takesRisk(pilot, FlappyRally::kGrid, x);
    return Point{x, FlappyRally::kGrid.middleOfCell(risks ? *fast : *safe)};
  }
  return std::nullopt;
}

}  // namespace

Controls autopilot(const FlappyRally& state, Pilot pilot) {
  const Point waypoint = nextWaypoint(state, pilot).value_or(Point{0, FlappyRally::kCeilingY / 2});
  // The later courses forgive more, so the same errors would bring the three skills too close.
  const int spread = state.run.game->rules > 1
                         ? rally::errorSpread(pilot, state.status, 132'000, 68'000, 3'000)
                         : rally::errorSpread(pilot, state.status, 104'000, 44'000, 3'000);
  const Milli error = pilot.error(FlappyRally::kGrid.sliceAt(waypoint.x), spread);
  const Milli lowest = std::max(waypoint.y + error - kBob, px(40));
  const Milli nextY = state.at.y + state.slope * state.status.paced(px(3)) / 1000;
  // The more it has to climb, the sooner it flaps again.
  const Milli flapSlope = lowest - nextY > 2 * kBob ? 800 : lowest - nextY > kBob / 2 ? 300 : 0;
  const bool dives = nextY - lowest > px(110) && state.slope > -1500 &&
                     rally::takesRisk(pilot, FlappyRally::kGrid, waypoint.x);
  return {.action = nextY < lowest && state.slope <= flapSlope,
          .steering = rally::steeringFor(
              dives, rally::spendsBoost(pilot, state.status, state.track, state.at.x))};
}

}  // namespace arcade
