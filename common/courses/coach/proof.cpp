#include "common/courses/coach/proof.hpp"

#include <algorithm>
#include <limits>

#include "common/courses/attempt.hpp"

namespace arcade::coach {
namespace {

constexpr Milli kNowhere = std::numeric_limits<Milli>::max();

/// How a line uses boost and dashes, by places on the course.
struct Habits {
  Milli firstBoostAt = kNowhere;
  bool firstBoostIsSuper = false;
  Milli dashed = 0;
  Milli firstExtraDashAt = kNowhere;  ///< Where it dashes and the player did not.

  void note(Milli progressBefore, const Lane& lane, const OwnRun& own) {
    const rally::Status& status = *lane.rallyStatus();
    const Milli place = lane.progress();
    if (lane.run().cued(Cue::Boost) && place < firstBoostAt) {
      firstBoostAt = place;
      firstBoostIsSuper = status.superBoost;
    }
    if (status.dashTicks == 0) return;
    dashed += place - progressBefore;
    if (place < firstExtraDashAt &&
        own.at(own.tickAt(place).value_or(0) + 1).rallyStatus()->dashTicks == 0)
      firstExtraDashAt = place;
  }
};

/// Gives a faster line the tip and the moment that set it apart, if any do.
void nameDifference(Advice& advice, const Habits& line, const OwnRun& own) {
  Habits player;
  for (Tick tick = advice.start.tick(), until = *own.tickAt(advice.point); tick < until; ++tick)
    player.note(own.at(tick).progress(), own.at(tick + 1), own);
  const auto name = [&](Tip::Kind kind, Milli place) {
    advice.tip.kind = kind;
    advice.momentTick = own.tickAt(place).value_or(advice.momentTick);
  };
  // Less than this would not be seen.
  const Milli margin = advice.start.run().tuning().speed * kTicksPerSecond / 2;
  if (line.firstBoostIsSuper && !player.firstBoostIsSuper &&
      player.firstBoostAt < line.firstBoostAt) {
    name(Tip::Kind::SaveBoost, player.firstBoostAt);
  } else if (line.firstBoostAt < std::min(player.firstBoostAt, advice.point) - 2 * margin) {
    name(Tip::Kind::Boost, line.firstBoostAt);
  } else if (line.dashed > player.dashed + margin) {
    name(Tip::Kind::Dash, line.firstExtraDashAt);
  }
}

}  // namespace

bool prove(Advice& advice, const OwnRun& own) {
  LaneTimeline timeline(advice.start);
  for (const Input& input : advice.inputs) timeline.add(input);
  const bool finishes = timeline.predict(advice.endTick).over();
  const Tick pointTick = finishes ? advice.endTick : advice.endTick - kProofTicks;
  if (pointTick <= advice.start.tick()) return false;

  Habits habits;
  advice.savedTicks = kMaxRunTicks;
  for (Lane lane = advice.start; lane.tick() < advice.endTick;) {
    const Milli progressBefore = lane.progress();
    timeline.advance(lane, lane.tick() + 1);
    if (solver::wasHit(lane)) return false;
    if (lane.tick() <= pointTick) habits.note(progressBefore, lane, own);
    if (lane.tick() < pointTick) continue;

    const Milli place = std::min(lane.progress(), lane.finishLine());
    const std::optional<Tick> ownTick = own.tickAt(place);
    if (!ownTick) return false;
    const Lane& ownLane = own.at(*ownTick);
    const int owed = reserveOf(ownLane, own.usesMeterOf(*ownTick)) - reserveOf(lane);
    const Tick leadTicks = *ownTick - lane.tick();
    advice.savedTicks = std::min(advice.savedTicks, leadTicks - (std::max(owed, 0) + 99) / 100);
    if (lane.tick() == pointTick) advice.point = place;
    advice.worthTicks = std::max(reserveOf(lane) - reserveOf(ownLane), 0) / 100;
  }
  advice.worthTicks += advice.savedTicks;
  if (advice.tip.kind == Tip::Kind::FasterLine) nameDifference(advice, habits, own);
  return advice.savedTicks >= kLeastSavingTicks;
}

}  // namespace arcade::coach
