#pragma once

#include <optional>

#include "client/core/local_lane.hpp"

namespace arcade::client {

/// One lane with no server, played by a person or by an autopilot. Time passes only in `advance`,
/// so not calling it is a pause.
class Practice {
 public:
  Practice(const Course& course, Racer racer, Micros countdown, std::optional<Pilot> pilot = {})
      : course_(course),
        racer_(std::move(racer)),
        pilot_(pilot),
        lane_(course),
        time_(-countdown) {}

  const Course& course() const { return course_; }
  const Lane& present() const { return lane_.present(); }

  /// In ticks; below zero in the countdown.
  double clock() const { return ticksIn(time_); }

  void advance(Micros elapsed);
  void play(const Intent& intent);
  RaceView view() const;

 private:
  Course course_;
  Racer racer_;
  std::optional<Pilot> pilot_;
  LocalLane lane_;
  Micros time_;
};

/// What `pilot` would do with the controls now.
Intent intentOf(const Lane& lane, Pilot pilot);

}  // namespace arcade::client
