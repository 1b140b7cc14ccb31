#include "common/games/swing/rally/rules.hpp"
#include "common/sim/trig.hpp"

// On the safe line it takes a short rope, and hangs on until that slips. On the fast line it takes
// a long one, and lets go in the perfect part of the swing. Digits beside a lantern give the two
// ropes in tiles: the safe one on its left, and the fast one on its right.

namespace arcade {
namespace {

// The heights at which it wants to pass under a lantern.
constexpr Milli kSafeHeight = px(250);
constexpr Milli kFastHeight = px(185);

/// Enough to last from a grab to the ice under the lantern.
constexpr int kMeterForIce = 56;

/// Each has a value for every skill, from easy to hard.
struct Habits {
  using BySkill = std::array<std::int32_t, 3>;

  BySkill ropeSpread;
  BySkill releaseSpread;
  BySkill triesPercent;  ///< How often it tries for a perfect release on the safe line.
};
constexpr Habits kFirstHabits{{170'000, 70'000, 4'000}, {700, 180, 40}, {25, 25, 0}};
/// There is more to hit, so the same skill needs a steadier hand.
constexpr Habits kLaterHabits{{110'000, 50'000, 4'000}, {290, 180, 40}, {60, 25, 0}};

const Habits& habitsOf(const SwingRally& state) {
  return state.run.game->rules == 1 ? kFirstHabits : kLaterHabits;
}

Milli errorOf(const SwingRally& state, Pilot pilot, int occasion, const Habits::BySkill& spreads) {
  return pilot.error(occasion,
                     rally::errorSpread(pilot, state.status, spreads[0], spreads[1], spreads[2]));
}

std::optional<Milli> markedRope(const SwingRally& state, Point lantern, int side) {
  const char mark = state.tileAt({lantern.x + side * SwingRally::kGrid.sliceLength, lantern.y});
  if (mark < '4' || mark > '8') return std::nullopt;
  return (mark - '0') * SwingRally::kGrid.cellWidth;
}

/// Nothing for a lantern that the fast line passes by.
std::optional<Milli> ropeFor(const SwingRally& state, Point lantern, bool risks) {
  const std::optional<Milli> safe = markedRope(state, lantern, -1);
  const std::optional<Milli> fast = markedRope(state, lantern, 1);
  if (!safe) return fast.value_or(lantern.y - (risks ? kFastHeight : kSafeHeight));
  if (!risks || state.status.shielded()) return safe;
  if (!fast) return std::nullopt;
  const char lowest = state.tileAt({lantern.x, lantern.y - *fast});
  const bool smashes = state.status.boosting && state.status.meter >= kMeterForIce;
  return lowest == 'B' || (lowest == 'I' && !smashes) ? safe : fast;
}

bool grabs(const SwingRally& state, Pilot pilot) {
  const auto lantern = state.lanternInReach();
  if (!lantern) return false;
  const std::optional<Milli> rope =
      ropeFor(state, *lantern, rally::takesRisk(pilot, SwingRally::kGrid, lantern->x));
  if (!rope) return false;
  const Point to{lantern->x - state.at.x, lantern->y - state.at.y};
  const Milli error =
      errorOf(state, pilot, SwingRally::kGrid.sliceAt(lantern->x), habitsOf(state).ropeSpread);
  return hypotenuse(to.x, to.y) <= *rope + error || state.recedesFrom(*lantern) || to.x < px(90);
}

bool letsGo(const SwingRally& state, Pilot pilot) {
  const int slice = SwingRally::kGrid.sliceAt(state.anchor.x);
  const Habits& habits = habitsOf(state);
  // A weaker pilot also tries for a perfect release now and then, and is often too early.
  const bool tries = rally::takesRisk(pilot, SwingRally::kGrid, state.anchor.x) ||
                     Dice(~pilot.seed, slice)
                         .chance(habits.triesPercent.at(static_cast<std::size_t>(pilot.skill)));
  return tries && state.swung() >= (SwingRally::kPerfectFrom + SwingRally::kPerfectUntil) / 2 +
                                       errorOf(state, pilot, slice + 1, habits.releaseSpread);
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
