#pragma once

#include <optional>

#include "client/core/local_lane.hpp"
#include "client/core/playback.hpp"
#include "common/protocol/scores.hpp"

namespace arcade::client {

struct PracticePlan {
  Course course;
  /// On a random course each run gets a new seed, and on the daily one the server gives it.
  CourseKind kind = CourseKind::Random;
  std::optional<Replay> ghost;

  static PracticePlan on(const BoardId& board) { return {{board.game, board.mode}, board.course}; }
  static PracticePlan against(const Replay& ghost) {
    return {ghost.course, CourseKind::Chosen, ghost};
  }
};

/// One lane with no server, played by a person or by an autopilot. Time passes only in `advance`,
/// so not calling it is a pause.
class Practice {
 public:
  Practice(const Course& course, Racer racer, Micros countdown, std::optional<Pilot> pilot = {})
      : course_(course),
        racer_(std::move(racer)),
        pilot_(pilot),
        lane_(course, racer_.assist),
        time_(-countdown) {}

  const Course& course() const { return course_; }
  const Lane& present() const { return lane_.present(); }

  /// In ticks; below zero in the countdown.
  double clock() const { return ticksIn(time_); }

  /// The run must be on this course.
  void addGhost(Replay run) { ghost_.emplace(std::move(run)); }
  void advance(Micros elapsed);
  void play(const Intent& intent);
  RaceView view() const;

 private:
  Course course_;
  Racer racer_;
  std::optional<Pilot> pilot_;
  LocalLane lane_;
  Micros time_;
  std::optional<Playback> ghost_;
};

/// What `pilot` would do with the controls now.
Intent intentOf(const Lane& lane, Pilot pilot);

}  // namespace arcade::client
