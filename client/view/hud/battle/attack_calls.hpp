#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Tells of the attacks to and from one lane: a warning for each that is on its way, and a line for
/// whatever happened last.
class AttackCalls {
 public:
  /// They stack downwards from the top of `room`. Without `aloud` there is no sound or vibration.
  void show(Page& page, Rect room, const RaceView& race, int lane, bool aloud);

 private:
  struct Call {
    Text text;
    Color color;
    Sound sound = Sound::Click;
    double at = 0;
  };

  /// What has become of this attack since the last frame, if anything.
  std::optional<Call> newsOf(const AttackView& it, const RaceView& race, double now) const;
  std::optional<Call> takeKnockOut(const RaceView& race, double now);

  std::optional<int> lane_;
  double shownUntil_ = 0;
  int leftCount_ = 0;
  std::optional<Call> call_;
};

}  // namespace arcade::client
