#pragma once

#include <optional>

#include "client/core/live_race.hpp"

namespace arcade::test {

/// Looks at each frame of one player's race, and fails if a rival revives or jumps.
class GhostWatch {
 public:
  void look(const client::LiveRace& race);
  /// Frames on which some ghost was fading a correction.
  int nudgedFrames() const { return nudgedFrames_; }

 private:
  std::optional<client::RaceView> last_;
  int nudgedFrames_ = 0;
};

}  // namespace arcade::test
