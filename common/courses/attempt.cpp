#include "common/courses/attempt.hpp"

#include <cstdlib>

namespace arcade::solver {
namespace {

static_assert(kSlipTicks < kStrideTicks, "an early input must stay in its stride");
static_assert(kWideSlipTicks > kStrideTicks && kWideSlipTicks < 2 * kStrideTicks,
              "a wide slip must land inside the stride before, or the second after");

/// A slip that is this far above or below the run is as good as lost. One that has missed a lantern
/// crashes only after the watch is over.
constexpr Milli kAstray = px(80);

/// False if the lane crashes.
bool stride(Lane& lane, std::optional<Input> first, std::optional<Input> second = std::nullopt) {
  // In a browser, to ask a lane for these on every tick would cost as much as its step.
  const Run& run = lane.run();
  const rally::Status& status = *lane.rallyStatus();
  for (Tick step = 0; step < kStrideTicks && run.outcome == Outcome::Playing; ++step) {
    const std::optional<Input>& due = first && first->tick == run.tick + 1 ? first : second;
    lane.step(due && due->tick == run.tick + 1 ? std::span(&*due, 1) : std::span<const Input>());
    if (wasHit(run, status)) return false;
  }
  return true;
}

Input moved(Input input, Tick ticks) {
  input.tick += ticks;
  return input;
}

}  // namespace

std::vector<std::optional<Input>> Attempt::choices(const Options& options, bool exact) const {
  const Tick tick = lane_.tick() + kStrideTicks;
  const Tick rest = options.asPerson ? kRestTicks : kStrideTicks;
  const bool mayBoost = options.boosts && lane_.rallyStatus()->canBoost();
  const bool sideView = isSideView(lane_);
  const bool maySteer = tick - lastSteerTick_ >= rest;

  std::vector<std::optional<Input>> inputs;
  // A boost that stays held would spend the next meter as soon as it could.
  if (!sideView || !maySteer || !rally::asksForBoost({false, lane_.steering()}))
    inputs.emplace_back();
  if (tick - lastPressTick_ >= rest && (sideView || mayBoost)) {
    for (Tick early = 0; early < (exact && !options.asPerson ? kStrideTicks : 1); ++early)
      inputs.emplace_back(Input{tick - early, InputKind::Press});
  }
  if (!maySteer) return inputs;
  const auto steer = [&](Steering steering) {
    if (steering != lane_.steering()) inputs.emplace_back(steering.asInput(tick));
  };
  if (sideView) {
    steer(rally::steeringFor(false, false));
    if (options.ducks) steer(rally::steeringFor(true, false));
    if (mayBoost) steer(rally::steeringFor(false, true));
  } else {
    // No thumb hits a single pixel.
    const Milli from = (lane_.position().x + px(4)) / px(8) * px(8);
    for (const int offsetPx : {-160, -80, -40, -16, 16, 40, 80, 160})
      steer(rally::aimingAt(from + px(offsetPx)));
  }
  return inputs;
}

std::optional<Attempt> Attempt::followedBy(std::optional<Input> input) const {
  std::optional<Attempt> next(lane_);
  next->lastPressTick_ = input && input->isPress() ? input->tick : lastPressTick_;
  next->lastSteerTick_ = input && input->isSteering() ? input->tick : lastSteerTick_;
  if (!stride(next->lane_, input)) next.reset();
  return next;
}

bool Attempt::survivesSlips(const Attempt& parent, std::optional<Input> input) {
  slips_.reserve(parent.slips_.size() + 2);
  for (const Slip& slip : parent.slips_) {
    if (slip.untilTick <= parent.lane_.tick()) continue;
    slips_.push_back({slip.lane, slip.untilTick});
    if (!stride(slips_.back().lane, slip.late, input)) return false;
  }
  if (!input) return true;
  const Tick untilTick = input->tick + kWatchTicks;
  slips_.push_back({parent.lane_, untilTick, moved(*input, kSlipTicks)});
  if (!stride(slips_.back().lane, std::nullopt)) return false;
  slips_.push_back({parent.lane_, untilTick});
  return stride(slips_.back().lane, moved(*input, -kSlipTicks));
}

int Attempt::wideSlipsLost(const Attempt& parent, std::optional<Input> input) {
  int lost = 0;
  const auto playLast = [&](std::optional<Input> due) {
    if (stride(wideSlips_.back().lane, wideSlips_.back().late, due)) return true;
    wideSlips_.pop_back();
    ++lost;
    return false;
  };
  strideAgo_ = std::make_shared<Slip>(Slip{parent.lane_, 0, input});
  wideSlips_.reserve(parent.wideSlips_.size() + 2);
  for (const Slip& slip : parent.wideSlips_) {
    if (slip.untilTick <= parent.lane_.tick()) continue;
    if (std::abs(slip.lane.position().y - parent.lane_.position().y) > kAstray) {
      ++lost;
    } else {
      wideSlips_.push_back(slip);
      playLast(input);
    }
  }
  if (!input) return lost;
  const Tick untilTick = input->tick + kWatchTicks;
  wideSlips_.push_back({parent.lane_, untilTick, moved(*input, kWideSlipTicks)});
  playLast(std::nullopt);
  if (!parent.strideAgo_) return lost;
  wideSlips_.push_back({parent.strideAgo_->lane, untilTick, parent.strideAgo_->late});
  if (playLast(moved(*input, -kWideSlipTicks))) playLast(std::nullopt);
  return lost;
}

}  // namespace arcade::solver
