#pragma once

#include "client/core/playback.hpp"

namespace arcade::client {

/// A recorded rally that runs beside the player's. All of it is known, so the gap to it can be told
/// whether it is ahead or behind.
class Pacer {
 public:
  explicit Pacer(Replay run);

  const Replay& run() const { return playback_.replay(); }
  const std::vector<Tick>& crashTicks() const { return crashTicks_; }
  LaneView laneAt(double clock, const Racer& racer);
  /// At the moment of `own`.
  PacerView viewBeside(const LaneView& own, const Racer& racer);

 private:
  std::optional<Tick> leadOver(const Lane& lane) const;

  Playback playback_;
  std::vector<Milli> reached_;  ///< The furthest that it has come, by tick.
  std::vector<Tick> crashTicks_;
  std::array<Tick, rally::kActs - 1> splits_{};
};

}  // namespace arcade::client
