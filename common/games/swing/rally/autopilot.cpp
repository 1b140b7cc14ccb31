#include "common/games/swing/rally/rules.hpp"
#include "common/sim/trig.hpp"

// On the safe line it takes a short rope, and hangs on until that slips. On the fast line it takes
// a long one, and lets go in the perfect part of the swing.

namespace arcade {
namespace {

// The heights at which it wants to pass under a lantern.
constexpr Milli kSafeHeight = px(250);
constexpr Milli kFastHeight = px(185);

bool grabs(const SwingRally& state, Pilot pilot) {
  const auto lantern = state.lanternInReach();
  if (!lantern) return false;
  const Point to{lantern->x - state.at.x, lantern->y - state.at.y};
  const bool risks = rally::takesRisk(pilot, SwingRally::kGrid, lantern->x);
  const Milli error = pilot.error(SwingRally::kGrid.sliceAt(lantern->x),
                                  rally::errorSpread(pilot, state.status, 170'000, 70'000, 4'000));
  const Milli wantedRope = lantern->y - (risks ? kFastHeight : kSafeHeight) + error;
  // Once the player falls away from the lantern, waiting only makes the rope longer.
  const bool receding = to.x * 1000 + to.y * state.slope <= 0;
  return hypotenuse(to.x, to.y) <= wantedRope || receding || to.x < px(90);
}

bool letsGo(const SwingRally& state, Pilot pilot) {
  const int slice = SwingRally::kGrid.sliceAt(state.anchor.x);
  // A weaker pilot also tries for a perfect release now and then, and is often too early.
  const bool tries = rally::takesRisk(pilot, SwingRally::kGrid, state.anchor.x) ||
                     (pilot.skill != Skill::Hard && Dice(~pilot.seed, slice).chance(25));
  const Milli error = pilot.error(slice + 1, rally::errorSpread(pilot, state.status, 700, 180, 40));
  return tries &&
         state.swung() >= (SwingRally::kPerfectFrom + SwingRally::kPerfectUntil) / 2 + error;
}

}  // namespace

Controls autopilot(const SwingRally& state, Pilot pilot) {
  const bool presses = state.stance == SwingRally::Stance::Roped
                           ? letsGo(state, pilot)
                           : state.stance == SwingRally::Stance::Flying && grabs(state, pilot);
  return {.action = presses,
          .steering = rally::steeringFor(
              false, rally::spendsBoost(pilot, state.status, state.track, state.at.x))};
}

}  // namespace arcade
