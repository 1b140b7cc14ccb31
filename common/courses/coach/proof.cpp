#include "common/courses/coach/proof.hpp"

#include <algorithm>
#include <limits>

#include "common/courses/attempt.hpp"

namespace arcade::coach {
namespace {

/// How a line uses boost and dashes, by places on the course.
struct Habits {
  Milli firstBoostAt = std::numeric_limits<Milli>::max();
  bool firstBoostIsSuper = false;
  Milli dashed = 0;

  void note(const Lane& before, const Lane& lane) {
    const rally::Status& status = *lane.rallyStatus();
    if (status.dashTicks > 0) dashed += lane.progress() - before.progress();
    if (lane.run().cued(Cue::Boost) && lane.progress() < firstBoostAt) {
      firstBoostAt = lane.progress();
      firstBoostIsSuper = status.superBoost;
    }
  }
};

Tip::Kind differenceOf(const Habits& line, const Advice& advice, const OwnRun& own) {
  Habits player;
  for (Tick tick = advice.start.tick(), until = *own.tickAt(advice.point); tick < until; ++tick)
    player.note(own.at(tick), own.at(tick + 1));
  // Less than this would not be seen.
  const Milli margin = advice.start.run().tuning().speed * kTicksPerSecond / 2;
  if (line.firstBoostIsSuper && !player.firstBoostIsSuper &&
      player.firstBoostAt < line.firstBoostAt)
    return Tip::Kind::SaveBoost;
  if (line.firstBoostAt < std::min(player.firstBoostAt, advice.point) - 2 * margin)
    return Tip::Kind::Boost;
  return line.dashed > player.dashed + margin ? Tip::Kind::Dash : Tip::Kind::FasterLine;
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
    const Lane before = lane;
    timeline.advance(lane, lane.tick() + 1);
    if (solver::wasHit(lane)) return false;
    if (lane.tick() <= pointTick) habits.note(before, lane);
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
  if (advice.tip.kind == Tip::Kind::FasterLine) advice.tip.kind = differenceOf(habits, advice, own);
  return advice.savedTicks >= kLeastSavingTicks;
}

}  // namespace arcade::coach
