#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/build_off/growing_course.hpp"

// Whose piece caused a crash. A piece is given by its index in the course's.

namespace arcade::build_off {

struct BlamedCrash {
  Tick tick = 0;
  int pacePercent = 100;    ///< Just before it.
  Milli progress = 0;       ///< How far the racer had come.
  Milli shieldedUntil = 0;  ///< How far they had come when they could crash again.
  std::optional<int> hit;
  std::optional<int> thrownBy;  ///< A spring, a wind or the like, shortly before it.

  bool isCausedBy(int piece) const { return hit == piece || thrownBy == piece; }
  /// The one to name, if only one can be.
  std::optional<int> culprit() const { return hit ? hit : thrownBy; }
};

struct BlamedRun {
  std::vector<BlamedCrash> crashes;
  Milli progress = 0;
  bool finished = false;

  bool crashedOn(int piece) const;
};

/// Plays runs on a course, and finds the pieces that caused their crashes.
class CrashJudge {
 public:
  /// The course must outlive it.
  explicit CrashJudge(const GrowingCourse& course);

  /// Plays on from a lane of the course, to `lastTick` at most. `inputs` are those still to come.
  BlamedRun judge(Lane lane, std::span<const Input> inputs, Tick lastTick) const;
  /// Whether the run got past a piece without a crash, and not under the shield that follows one.
  bool passedClean(const BlamedRun& run, int piece) const;

 private:
  struct Thrower {
    int piece = 0;
    const Piece* kind = nullptr;
  };

  const GrowingCourse* course_;
  Milli sliceLength_;
  /// For each slice, the pieces that could take hold of a racer who is there.
  std::vector<std::vector<Thrower>> throwers_;
};

}  // namespace arcade::build_off
