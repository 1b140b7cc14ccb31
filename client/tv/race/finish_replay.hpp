#pragma once

#include "client/tv/race/close_finish.hpp"
#include "client/tv/race/lane_pane.hpp"
#include "client/tv/race/shared_pane.hpp"

namespace arcade::client {

/// Shows a close finish again in slow motion, and then its gap.
class FinishReplay {
 public:
  static constexpr Micros kMotion = std::chrono::milliseconds(2600);
  static constexpr Micros kLength = kMotion + std::chrono::milliseconds(1000);

  /// Call every frame. It begins when `mayBegin`, and nobody else is about to finish.
  void follow(Page& page, const RaceView& race, bool mayBegin);
  bool playing(Micros now) const { return beganAt_ && now < *beganAt_ + kLength; }
  void show(Page& page, Rect area, const RaceView& race);

 private:
  CloseFinish finish_;
  std::optional<Micros> foundAt_;
  std::optional<Micros> beganAt_;
  SharedPane shared_;
  std::array<LanePane, 2> boards_;
};

}  // namespace arcade::client
