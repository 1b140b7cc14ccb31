#include "client/core/ghost.hpp"

#include <algorithm>

namespace arcade::client {
namespace {

constexpr double kMaxDelayTicks = 54;
constexpr double kSafetyTicks = 2;
/// The worst lateness is forgotten at one tick a second.
constexpr double kForgetPerTick = 1.0 / 60;
/// A ghost changes its delay by running this much slower or faster.
constexpr double kSlowDown = 0.25;
constexpr double kSpeedUp = 0.04;

}  // namespace

/// Makes a change to the past, and hides the jump that it causes in a nudge.
template <class Change>
void Ghost::correct(Change change) {
  const Vec before = viewOf({}, timeline_, shownTick_).position();
  change();
  nudge_ = nudge_ + before - viewOf({}, timeline_, shownTick_).position();
}

void Ghost::reset(const Lane& settled) {
  timeline_ = LaneTimeline(settled);
  waiting_.reset();
  clock_.reset();
  shownTick_ = settled.tick();
  nudge_ = {};
}

void Ghost::relay(const Input& input, std::optional<double> clock) {
  if (clock) latenessTicks_ = std::max(latenessTicks_, *clock - (input.tick - 1) + kSafetyTicks);
  if (clock && input.tick - 1 < shownTick_) {
    correct([&] { timeline_.add(input); });
  } else {
    timeline_.add(input);
  }
}

void Ghost::advance(double clock, double leastDelayTicks) {
  const double elapsed = std::max(clock - clock_.value_or(clock), 0.0);
  latenessTicks_ = std::min(latenessTicks_ - elapsed * kForgetPerTick, kMaxDelayTicks);
  const double wanted = std::min(std::max(latenessTicks_, leastDelayTicks), kMaxDelayTicks);
  delayTicks_ = clock_ ? std::clamp(wanted, delayTicks_ - elapsed * kSpeedUp,
                                    delayTicks_ + elapsed * kSlowDown)
                       : wanted;
  clock_ = clock;
  shownTick_ = std::max(shownTick_, clock - delayTicks_);
  nudge_ = faded(nudge_, elapsed);

  if (waiting_ && waiting_->tick() <= shownTick_) {
    // Stepping there first keeps the cues of the last step, which do not travel.
    timeline_.settle(waiting_->tick());
    if (timeline_.settled().hash() != waiting_->hash())
      correct([this] { timeline_.adopt(*waiting_); });
    waiting_.reset();
  }
  timeline_.settle(std::min(finalTick_, static_cast<Tick>(shownTick_)));
}

LaneView Ghost::view(const Racer& racer) const {
  LaneView view = viewOf(racer, timeline_, shownTick_);
  view.nudge = nudge_;
  view.out = timeline_.settled().over();
  return view;
}

}  // namespace arcade::client
