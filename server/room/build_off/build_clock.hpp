#pragma once

#include "server/room/build_off/builders.hpp"

namespace arcade::server {

/// When a round's building ends. One that is stopped has its whole time again when it next runs.
class BuildClock {
 public:
  /// Empty while it is stopped.
  std::optional<RoomTime> startedAt() const { return startedAt_; }

  /// Starts it if need be, and gives the end as things stand.
  RoomTime run(Builders::Awaited awaited, RoomTime now) {
    if (!startedAt_) startedAt_ = now;
    RoomTime end = std::max(*startedAt_ + limits::kBuildTime, graceEndsAt_);
    if (awaited == Builders::Awaited::Someone) {
      doneAt_.reset();
    } else {
      if (!doneAt_) doneAt_ = now;
      end = *doneAt_ + limits::kBuildLinger;
    }
    if (awaited == Builders::Awaited::Idlers)
      end = std::max(end, *startedAt_ + limits::kIdleBuildTime);
    return std::min(end, *startedAt_ + limits::kMaxBuildTime);
  }
  void stop() { *this = {}; }
  void giveGrace(RoomTime now) { graceEndsAt_ = now + limits::kBuildGrace; }
  void noteLanding() { doneAt_.reset(); }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    const auto time = [&](auto& it) { field::time(wire, it); };
    field::optional(wire, self.startedAt_, time);
    field::optional(wire, self.doneAt_, time);
    time(self.graceEndsAt_);
  }

 private:
  std::optional<RoomTime> startedAt_;
  std::optional<RoomTime> doneAt_;  ///< Since when only idlers, or nobody, have been waited for.
  RoomTime graceEndsAt_;
};

}  // namespace arcade::server
