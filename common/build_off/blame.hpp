#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/build_off/growing_course.hpp"

namespace arcade::build_off {

/// A crash, and the pieces that caused it, by their indexes.
struct BlamedCrash {
  Tick tick = 0;
  int pacePercent = 100;  ///< Just before it.
  Milli from = 0;         ///< How far the racer had come,
  Milli until = 0;        ///< and how far when they could crash again.
  std::optional<int> hit;
  std::optional<int> thrownBy;

  bool isCausedBy(int piece) const { return hit == piece || thrownBy == piece; }
};

struct BlamedRun {
  std::vector<BlamedCrash> crashes;
  Milli progress = 0;
  bool finished = false;
};

/// Plays runs on a course, and finds the pieces that caused their crashes.
class CrashJudge {
 public:
  explicit CrashJudge(const GrowingCourse& course);

  /// Plays on from a lane of the course, to `lastTick` at most. `inputs` are those still to come.
  BlamedRun judge(Lane lane, std::span<const Input> inputs, Tick lastTick) const;
  /// Whether the run got past a piece without a crash, and not under the shield that follows one.
  bool passedClean(const BlamedRun& run, int piece) const;

 private:
  struct Suspect {
    int index = 0;
    const Piece* kind = nullptr;
    int x = 0;
    int y = 0;
  };

  template <class State>
  BlamedRun judgeAs(Lane& lane, std::span<const Input> inputs, Tick lastTick) const;
  /// The latest of these that the racer touches now.
  template <class State>
  static const Suspect* touched(const State& state, std::span<const Suspect> suspects);

  Milli sliceLength_;
  std::vector<Suspect> pieces_;
  std::vector<Suspect> hazards_;
  /// For each slice, the pieces that could throw a racer who is there.
  std::vector<std::vector<Suspect>> throwers_;
};

}  // namespace arcade::build_off
