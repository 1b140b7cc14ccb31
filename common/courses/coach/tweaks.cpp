#include "common/courses/coach/tweaks.hpp"

#include <algorithm>

#include "common/courses/attempt.hpp"

namespace arcade::coach {
namespace {

using Kind = Tip::Kind;

constexpr int kMostMovedInputs = 3;
constexpr Tick kFurthestMoveTicks = 20;
/// An input this soon after a crash was meant for it.
constexpr Tick kTooLateTicks = 10;
/// A crash is cleared by whoever comes this much further, at the usual pace.
constexpr Tick kClearTicks = 12;
/// So many timings in a row must work, and the advice is the middle one.
constexpr int kLeastTimings = 2 * solver::kSlipTicks + 1;
constexpr int kEnoughTimings = 11;

bool isDuck(const Input& input) { return input.kind == InputKind::Move && input.value < 0; }

/// The idea at its nth timing, counted away from what the player did.
Tip timed(Tip idea, int nth, Tick crashTick) {
  if (idea.kind == Kind::Move) {
    idea.amount *= nth;
  } else {
    idea.input.tick = crashTick + 1 - nth;
  }
  return idea;
}

}  // namespace

Tweaks::Tweaks(const OwnRun& own, Tick earliestTick, Tick crashTick)
    : earliestTick_(earliestTick), crashTick_(crashTick) {
  const Lane& lane = own.at(crashTick - 1);
  if (!solver::isSideView(lane)) {
    // A mouse or a finger makes an input on every tick, so to move one of them would mean nothing.
    for (const int offsetPx : {0, -40, 40, -90, 90, -160, 160}) {
      const Steering aim = rally::aimingAt(lane.position().x + px(offsetPx));
      ideas_.push_back({Kind::Steer, aim.asInput(0), offsetPx});
    }
    return;
  }
  const std::span<const Input> inputs = own.inputsBetween(earliestTick, crashTick + kTooLateTicks);
  std::vector<Tip> drops;
  int moved = 0;
  for (auto input = inputs.rbegin(); input != inputs.rend() && moved < kMostMovedInputs; ++input) {
    if (!input->isPress() && !isDuck(*input)) continue;
    ++moved;
    ideas_.push_back({Kind::Move, *input, -1});
    if (input->tick > crashTick) continue;
    ideas_.push_back({Kind::Move, *input, 1});
    drops.push_back({Kind::Drop, *input});
  }
  for (const Tip& drop : drops) ideas_.push_back(drop);
  for (const Input& input : {Input{}, rally::steeringFor(true, false).asInput(0),
                             rally::steeringFor(false, true).asInput(0)})
    ideas_.push_back({Kind::Add, input});
}

std::optional<Tweak> Tweaks::tryNext(const OwnRun& own, int& steps) {
  const Tip& idea = ideas_[next_++];
  if (idea.kind == Kind::Drop) return played(own, idea, steps);
  const int timings = idea.kind == Kind::Move ? kFurthestMoveTicks : crashTick_ - earliestTick_;
  int streak = 0;
  int nth = 1;
  for (; nth <= timings && streak < kEnoughTimings; ++nth) {
    const bool clears = played(own, timed(idea, nth, crashTick_), steps).has_value();
    if (!clears && streak >= kLeastTimings) break;
    streak = clears ? streak + 1 : 0;
  }
  if (streak < kLeastTimings) return std::nullopt;
  return played(own, timed(idea, nth - 1 - streak / 2, crashTick_), steps);
}

std::optional<Tweak> Tweaks::played(const OwnRun& own, const Tip& tip, int& steps) const {
  Input changed = tip.input;
  if (tip.kind == Kind::Move) changed.tick += tip.amount;
  const Tick fromTick = std::min(changed.tick, tip.input.tick) - 1;
  if (fromTick < earliestTick_ || fromTick >= crashTick_) return std::nullopt;

  LaneTimeline timeline(own.at(fromTick));
  for (const Input& input : own.inputsBetween(fromTick, crashTick_)) {
    const bool replaced = tip.kind == Kind::Steer ? input.isSteering() : input == tip.input;
    if (!replaced) timeline.add(input);
  }
  if (tip.kind != Kind::Drop) timeline.add(changed);

  Tweak tweak{tip, fromTick, {}, timeline.settled()};
  Lane& lane = tweak.end;
  const Milli clearAt = own.at(crashTick_).progress() + lane.run().tuning().speed * kClearTicks;
  while (!lane.over() && lane.progress() < clearAt) {
    timeline.advance(lane, lane.tick() + 1);
    ++steps;
    if (solver::wasHit(lane)) return std::nullopt;
  }
  for (const Input& input : timeline.pending()) {
    if (input.tick <= lane.tick()) tweak.inputs.push_back(input);
  }
  return tweak;
}

}  // namespace arcade::coach
