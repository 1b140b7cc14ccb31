#pragma once

#include <optional>
#include <span>

#include "common/courses/coach/advice.hpp"

namespace arcade::coach {

/// The player's run, with its lane on every tick.
class OwnRun {
 public:
  /// `start` is at tick 0. What comes after the time that a server allows is left out.
  OwnRun(const Lane& start, std::span<const Input> inputs, Tick ticks);

  /// Nothing below may be asked until it is.
  bool complete() const { return lastTick() >= ticks_ || lanes_.back().over(); }
  void playNextTick();

  Tick lastTick() const { return lanes_.back().tick(); }
  const Lane& at(Tick tick) const { return lanes_[std::clamp(tick, 0, lastTick())]; }
  /// Those after `from`, up to and with `until`.
  std::span<const Input> inputsBetween(Tick from, Tick until) const;
  /// The first tick on which the player had come that far, if they did.
  std::optional<Tick> tickAt(Milli progress) const;
  /// False if what the meter had then was lost in a crash, or left over at the finish.
  bool usesMeterOf(Tick tick) const;
  /// In hundredths of a tick: the way that the player made between two ticks, and the reserve that
  /// they gained.
  int yieldBetween(Tick from, Tick until) const;

 private:
  LaneTimeline timeline_;
  Tick ticks_;
  std::vector<Lane> lanes_;
};

}  // namespace arcade::coach
