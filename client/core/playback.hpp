#pragma once

#include "client/core/race_view.hpp"
#include "common/protocol/replay.hpp"

namespace arcade::client {

/// A recorded run, at any moment of it.
class Playback {
 public:
  explicit Playback(Replay replay) : replay_(std::move(replay)), timeline_(timelineOf(replay_)) {}

  const Replay& replay() const { return replay_; }
  /// In ticks.
  double clock() const { return clock_; }
  bool atEnd() const { return clock_ >= replay_.ticks; }
  const Lane& present() const { return timeline_.settled(); }

  /// Held within the run. Going back plays it again from the start, which is quick.
  void seek(double clock);
  LaneView view(const Racer& racer) const { return viewOf(racer, timeline_, clock_); }
  /// Adds the attacks that are on their way now, or have just landed, as those on `lane`.
  void addAttacks(std::vector<AttackView>& attacks, int lane) const;

 private:
  Replay replay_;
  LaneTimeline timeline_;
  double clock_ = 0;
};

}  // namespace arcade::client
