#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/build_off/growing_course.hpp"

namespace arcade::build_off {

/// A way, as it enters each slice of its course.
class WatchedWay {
 public:
  WatchedWay(const Course& course, std::span<const Input> way);

  /// The first or the last, for a slice outside the course.
  const Lane& laneIn(int slice) const;
  std::span<const Milli> heights() const { return heights_; }

 private:
  std::vector<Lane> lanes_;
  std::vector<Milli> heights_;
};

/// Finds out how often racers would crash on a trap that has not been placed.
class TrapTrial {
 public:
  /// The trap must fit, and `way` must outlive the trial. Empty if a short search finds no way
  /// past.
  static std::optional<TrapTrial> begin(const GrowingCourse& course, const WatchedWay& way,
                                        const Placement& trap);

  const Placement& trap() const { return course_.pieces().front().at; }
  /// Of a thousand racers. At first it is a guess from how exact the way past has to be.
  int crashesPerThousand() const { return crashThousandths_ / runs_; }
  /// Lets one more pilot try it.
  void rehearse(Seed seed);

 private:
  TrapTrial(GrowingCourse course, const WatchedWay& way) : course_(std::move(course)), way_(&way) {}

  /// The way's lane so many slices before the trap, with the trap ahead of it.
  Lane laneBefore(int slices) const;
  /// Where the trap is behind a racer.
  Milli goal() const;
  /// Mistimes each input of a plan in turn. Of a thousand racers, so many crash on the trap.
  int crashesByMistiming(const Lane& start, const std::vector<Input>& plan) const;

  GrowingCourse course_;  ///< It has all the tiles, but lists only the trap as a piece.
  const WatchedWay* way_;
  int crashThousandths_ = 0;
  int runs_ = 0;
};

}  // namespace arcade::build_off
