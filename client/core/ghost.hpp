#pragma once

#include <optional>

#include "client/core/race_view.hpp"

namespace arcade::client {

/// A rival's lane. Silence may be a press that is still on its way, so a ghost is shown in the
/// past, by about as much as that rival's inputs are late.
class Ghost {
 public:
  explicit Ghost(const Lane& start) : timeline_(start) {}

  const LaneTimeline& timeline() const { return timeline_; }
  const Lane& settled() const { return waiting_ ? *waiting_ : timeline_.settled(); }

  /// Starts afresh from a settled state.
  void reset(const Lane& settled);
  void settle(const Lane& settled) { waiting_ = settled; }
  /// No more inputs will come for ticks up to this one.
  void settleThrough(Tick tick) { finalTick_ = tick; }
  /// `clock` is when the input got here; leave it out for inputs that are not news.
  void relay(const Input& input, std::optional<double> clock);

  void advance(double clock, double leastDelayTicks);
  LaneView view(const Racer& racer) const;

 private:
  template <class Change>
  void correct(Change change);

  LaneTimeline timeline_;
  /// A settled state from later than what is shown. A timeline cannot look back, so it waits.
  std::optional<Lane> waiting_;
  Tick finalTick_ = 0;
  std::optional<double> clock_;
  double shownTick_ = 0;
  double delayTicks_ = 0;
  double latenessTicks_ = 0;
  Vec nudge_;
};

}  // namespace arcade::client
