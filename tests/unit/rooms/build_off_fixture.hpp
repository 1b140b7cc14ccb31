#pragma once

#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {

/// Red, the host, and Blue in a private room. The solver is replaced by one that answers at once,
/// and whose way takes a second, so that a race in which nobody plays is over in five.
class BuildOffFixture : public RoomFixture {
 protected:
  BuildOffFixture() { useQuickSolver(server); }

  void useQuickSolver(FakeServer& node);
  static LiveBuildOff liveOf(const Visitor& member) { return member.room().buildOff.value(); }
  LiveBuildOff live() const { return liveOf(red); }
  void begin(int rounds = 2, int teams = 0);
  /// Until `auto_start_at_ms`, in whole seconds.
  std::int64_t secondsLeft() const;

  /// A place that fits for the first trap in their hand, in this column or after it.
  static Placement spotFor(const Visitor& builder, int fromColumn = 20);
  /// Places that, and waits for the answer.
  Placement place(Visitor& builder, int fromColumn = 20);
  /// From building to the round's outcome.
  void race();
  /// From any part to the outcome of the last round.
  void playToEnd();
  static std::string lastError(const Visitor& visitor) {
    return std::string(nameOf(visitor.last<msg::Error>().code));
  }

  std::vector<server::Job> jobs;  ///< Those that have been answered.
  bool leavesWay = true;
  Visitor& red = create({"Red"}, {.game = "runner", .size = 20});
  Visitor& blue = join(red, {"Blue"});
};

/// The course as a client makes it of a `room`.
build_off::GrowingCourse grownCourseOf(const LiveBuildOff& live);

}  // namespace arcade::test
