#include "common/games/rally/status.hpp"

#include <algorithm>

namespace arcade::rally {
namespace {

/// The pace eases to its target, so that the player is never thrown forward in one frame.
constexpr int kPaceRisePerTick = 5;
constexpr int kPaceFallPerTick = 3;

std::int16_t narrow(int value) { return static_cast<std::int16_t>(value); }

}  // namespace

void Status::advance(Run& run, bool asksForBoost, int dragPercent) {
  if (recoveryTicks > 0) --recoveryTicks;
  if (dashTicks > 0) --dashTicks;
  if (boosting && meter > 0) --meter;
  if (rescueRestTicks > 0) --rescueRestTicks;
  if (meter == 0) boosting = superBoost = false;
  if (canBoost() && (asksForBoost || (run.assist == Assist::Full && meter == kFullMeter))) {
    superBoost = canSuperBoost(run.tuning());
    boosting = true;
    run.cue(Cue::Boost);
  }

  const int bonus = boostPercent(run.tuning()) + (dashTicks > 0 ? kDashPercent : 0);
  const int target = stunned() ? kStunnedPercent : 100 + bonus - dragPercent;
  pacePercent =
      narrow(std::clamp(target, pacePercent - kPaceFallPerTick, pacePercent + kPaceRisePerTick));
}

void Status::enterAct(Run& run, int newAct) {
  if (newAct <= act()) return;
  splits.at(act()) = run.tick;
  run.cue(Cue::NewAct);
}

void Status::earn(Run& run, int charge) {
  meter = narrow(std::min(meter + charge, kFullMeter));
  run.score += charge;
}

void Status::dash(Tick ticks) { dashTicks = narrow(std::min(dashTicks + ticks, kMaxDashTicks)); }

void Status::drain(int charge) { meter = narrow(std::max(meter - charge, 0)); }

void Status::crash(Run& run, Point at) {
  if (shielded()) return;
  if (run.assist == Assist::Full && rescueRestTicks == 0) {
    rescueRestTicks = kRescueRestTicks;
    recoveryTicks = kShieldTicks;
    return run.cue(Cue::Bounce, at);
  }
  *this = {.meter = narrow(run.assist == Assist::None ? 0 : meter),
           .pacePercent = kStunnedPercent,
           .recoveryTicks = narrow(stunTicksOf(run) + kShieldTicks),
           .crashes = narrow(crashes + 1),
           .rescueRestTicks = rescueRestTicks,
           .splits = splits,
           .battle = battle};
  run.cue(Cue::Crash, at);
}

void Status::closeCall(Run& run, Point at) {
  earn(run, kCloseCallCharge);
  run.cue(Cue::CloseCall, at);
}

void Status::noteNearness(Run& run, bool near, Point at) {
  if (nearHazard && !near) closeCall(run, at);
  nearHazard = near && !shielded();
}

Sketch Status::sketch(Milli progress) const {
  return {.readings = {{"progress", progress},
                       {"act", px(act() + 1)},
                       {"pace", std::int64_t{speedPercent()} * 10},
                       {"meter", px(meter)},
                       {"boosting", px(int{boosting})},
                       {"recovery_ticks", px(recoveryTicks)},
                       {"crashes", px(crashes)}}};
}

// These dice have indexes below zero, so that they are independent of a pilot's errors.

bool takesRisk(Pilot pilot, const Grid& grid, Milli along) {
  if (pilot.keepsToSafeLine) return false;
  const Milli section = along / grid.sectionLength();
  // The medium pilot takes one of every two, so that no bot is timid for a whole race.
  if (pilot.skill == Skill::Medium)
    return Dice(pilot.seed, -1 - section / 2).between(0, 1) == section % 2;
  return pilot.skill == Skill::Hard || Dice(pilot.seed, -1 - section).chance(10);
}

std::int32_t errorSpread(Pilot pilot, const Status& status, std::int32_t easy, std::int32_t medium,
                         std::int32_t hard) {
  constexpr int kVeilPercent = 35;
  /// At this much over a rally's tempo, every pilot has gained the medium one's whole spread.
  constexpr int kOverloadPercent = 68;
  const int strain = status.battle.tempoPercent +
                     (status.battle.suffers(battle::Hindrance::Veil) ? kVeilPercent : 0);
  const int overload = std::max(strain - 100, 0);
  return pilot.bySkill(easy, medium, hard) * std::min(strain, 100) / 100 +
         medium * overload / kOverloadPercent * overload / kOverloadPercent;
}

bool spendsBoost(Pilot pilot, const Status& status, const Track& track, Milli along) {
  if (!status.canBoost()) return false;
  const Milli sectionLength = track.layout().grid->sectionLength();
  if (along > track.length() - sectionLength * 2 / 3) return true;
  if (pilot.boostsAtMeter > 0) return status.meter >= pilot.boostsAtMeter;
  // A weaker pilot often saves up, and then loses more in a crash.
  Dice dice(~pilot.seed, -1 - along / sectionLength);
  return status.meter >= dice.between(Status::kLeastToBoost, pilot.bySkill(230, 220, 110));
}

std::string_view kindOf(const Grid& grid, char tile) {
  for (const Tile& entry : grid.legend) {
    if (entry.symbol == tile) return entry.kind;
  }
  return {};
}

}  // namespace arcade::rally
