#pragma once

#include "common/courses/coach/tweaks.hpp"
#include "common/courses/search.hpp"

namespace arcade::coach {

inline constexpr int kMostAdvice = 2;
/// About this many ticks are played in one slice, which takes a few milliseconds in a browser.
inline constexpr int kStepsPerSlice = 5000;
/// An analysis is done after this many calls of `advance`, if not before.
inline constexpr int kMostSlices = 50;

/// Finds the moments of a rally's run that cost the most, a slice of the work at a time. It counts
/// ticks played and no time, so the same run always gets the same advice.
class Analysis {
 public:
  /// `start` is at tick 0, with the run's assist.
  Analysis(const Lane& start, std::span<const Input> inputs, Tick ticks);

  bool done() const { return done_; }
  /// Does a few milliseconds of work, unless it is done.
  void advance();
  /// The costliest first. It can change until the analysis is done.
  std::span<const Advice> advice() const { return advice_; }
  /// How many ticks it has played so far, in all its lanes.
  int steps() const { return steps_; }

 private:
  /// A stretch of the player's run in which time may have been lost.
  struct Suspect {
    Tick fromTick = 0;
    Tick untilTick = 0;
    bool crash = false;   ///< It ends with one.
    int yield = 0;        ///< The lower, the likelier.
    Tick triedTicks = 0;  ///< What it shares with one that was tried, if that is much.
  };

  void work();
  void findSuspects();
  void takeNextSuspect();
  void tryNextLine();
  void search(Tweak lead);
  void judgeLine();
  void keep(Advice advice);

  OwnRun own_;
  std::vector<Suspect> suspects_;
  std::vector<Advice> advice_;
  int slices_ = 0;
  int steps_ = 0;
  int clearedCrashes_ = 0;
  bool done_ = false;

  // What it is working on
  std::optional<Suspect> suspect_;
  std::optional<Tweaks> tweaks_;
  int tweakedLines_ = 0;
  int freshLines_ = 0;
  std::optional<Tweak> lead_;  ///< How the line begins. The search goes on from its end.
  std::optional<solver::Search> search_;
};

}  // namespace arcade::coach
