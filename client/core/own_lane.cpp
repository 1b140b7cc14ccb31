#include "client/core/own_lane.hpp"

#include <algorithm>
#include <cmath>

namespace arcade::client {
namespace {

/// Eight seconds of a moving pointer. Anything older could no longer count.
constexpr std::size_t kMaxUnanswered = 512;

}  // namespace

void OwnLane::advance(double clock) {
  // A lane cannot step back, so when the clock is put back the lane waits for it.
  if (clock < clock_ && clock_ >= 0) return;
  nudge_ = faded(nudge_, std::max(clock - clock_, 0.0));
  clock_ = clock;
  local_.advanceTo(static_cast<Tick>(std::floor(clock)));
}

void OwnLane::play(const Intent& intent) {
  if (clock_ < 0 || unanswered_.size() >= kMaxUnanswered) return;
  for (const Input& input : local_.play(intent)) unanswered_.push_back(input);
}

std::vector<Input> OwnLane::takeUnsent(bool mayHoldAims) {
  if (sentCount_ == unanswered_.size()) return {};
  const auto firstUnsent = unanswered_.begin() + static_cast<std::ptrdiff_t>(sentCount_);
  const auto canWait = [this](const Input& input) {
    return input.kind == InputKind::Aim && input.tick < nextAimsTick_;
  };
  if (mayHoldAims && !present().over() && present().tick() < nextAimsTick_ &&
      std::all_of(firstUnsent, unanswered_.end(), canWait))
    return {};
  sentCount_ = unanswered_.size();
  nextAimsTick_ = unanswered_.back().tick + limits::kRelayTicks;
  return {firstUnsent, unanswered_.end()};
}

void OwnLane::apply(const Update& update) {
  const SettledLane* told = update.find(index_);
  const bool isSync = told != nullptr && told->receivedCount;
  if (isSync) resync(*told);
  bool surprised = false;
  for (const Relay& relay : update.relays) {
    if (relay.lane != index_) continue;
    if (relay.counted) confirmed_.add(*relay.counted);
    const bool fromServer = relay.counted && relay.counted->isFromServer();
    if (!isSync && (fromServer || acknowledge(relay))) surprised = true;
  }
  if (told != nullptr) confirmed_.adopt(told->lane);
  confirmed_.settle(update.settledTick);
  if (surprised || told != nullptr) rebuild();
}

void OwnLane::resync(const SettledLane& sync) {
  confirmed_ = LaneTimeline(sync.lane);
  const std::int32_t received = sync.receivedCount.value();
  for (; answeredCount_ < received && !unanswered_.empty(); ++answeredCount_)
    unanswered_.pop_front();
  answeredCount_ = received;
  sentCount_ = 0;
}

bool OwnLane::acknowledge(const Relay& relay) {
  ++answeredCount_;
  if (sentCount_ == 0) return true;
  const bool asStamped = relay.counted == unanswered_.front();
  unanswered_.pop_front();
  --sentCount_;
  if (!asStamped && !settled().over()) ++lateInputs_;
  return !asStamped;
}

void OwnLane::rebuild() {
  LaneTimeline timeline = confirmed_;
  for (Input input : unanswered_) {
    // Already late, so the first unsettled tick is the best guess at where it will count.
    input.tick = std::max(input.tick, settled().tick() + 1);
    timeline.add(input);
  }
  timeline.settle(static_cast<Tick>(std::floor(clock_)));

  // Being stopped, or finding the server ahead after a pause here, is news and not a mistake.
  const Lane& now = timeline.settled();
  const bool comparable = now.run().outcome != Outcome::Stopped && settled().tick() <= clock_;
  if (comparable && now.hash() != present().hash()) {
    ++corrections_;
    nudge_ = nudge_ + pixels(present().position()) - pixels(now.position());
  }
  local_.replace(std::move(timeline));
}

LaneView OwnLane::view(const Racer& racer) const {
  LaneView view = viewOf(racer, local_.timeline(), clock_);
  view.nudge = nudge_;
  return view;
}

}  // namespace arcade::client
