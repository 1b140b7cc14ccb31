#pragma once

#include "common/courses/coach/own_run.hpp"

namespace arcade::coach {

/// The player's own inputs with one change, as far as just past a crash.
struct Tweak {
  Tip tip;
  Tick fromTick = 0;  ///< Until then nothing differs.
  std::vector<Input> inputs;
  Lane end;
};

/// Looks for single changes that clear one crash, the most natural first.
class Tweaks {
 public:
  /// No change comes on or before `earliestTick`.
  Tweaks(const OwnRun& own, Tick earliestTick, Tick crashTick);

  bool exhausted() const { return next_ == ideas_.size(); }
  /// Tries the next idea at each of its timings, and adds the ticks that it plays to `steps`.
  std::optional<Tweak> tryNext(const OwnRun& own, int& steps);

 private:
  /// Nothing if it is hit.
  std::optional<Tweak> played(const OwnRun& own, const Tip& tip, int& steps) const;

  Tick earliestTick_;
  Tick crashTick_;
  /// A move's `amount` is only its direction, and what is added has no tick yet.
  std::vector<Tip> ideas_;
  std::size_t next_ = 0;
};

}  // namespace arcade::coach
