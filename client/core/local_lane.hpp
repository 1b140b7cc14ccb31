#pragma once

#include <vector>

#include "client/core/race_view.hpp"

namespace arcade::client {

/// A lane that is played on this machine: it turns what the player does into stamped inputs, and
/// applies them at once.
class LocalLane {
 public:
  explicit LocalLane(const Course& course, Assist assist = Assist::None)
      : steers_(course.game->steers), timeline_(Lane(course).withAssist(assist)) {}

  const LaneTimeline& timeline() const { return timeline_; }
  const Lane& present() const { return timeline_.settled(); }

  void advanceTo(Tick tick) { timeline_.settle(tick); }
  /// The inputs that `intent` amounts to, from the next tick on.
  std::vector<Input> play(const Intent& intent);
  /// For an input that the server wrote.
  void add(const Input& input) { timeline_.add(input); }
  void replace(LaneTimeline timeline) { timeline_ = std::move(timeline); }

 private:
  bool steers_;
  LaneTimeline timeline_;
  Tick lastPressTick_ = 0;
  Tick lastSteerTick_ = 0;
};

}  // namespace arcade::client
