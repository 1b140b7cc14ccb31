#pragma once

#include <map>

#include "common/build_off/growing_course.hpp"
#include "common/protocol/messages.hpp"
#include "server/records/results.hpp"

namespace arcade::test {

/// Builds one room's course from the `placed` messages alone, and keeps its own score. It fails
/// when the room says anything else. Someone must be in the room to hear all that it says.
class BuildOffAudit {
 public:
  void read(const Frame& frame, Micros now);
  /// The room may next show itself as it was a moment before `now`.
  void noteKill(Micros now);

  /// True once it is over, and `pages` has its page and that of any cup around it.
  bool hasEnded(const std::vector<server::FinishedCup>& pages) const;
  /// Only if `hasEnded`.
  void checkPages(const std::vector<server::FinishedCup>& pages) const;

  int pointsForPieces() const;

 private:
  /// The course as one piece left it.
  struct Step {
    build_off::GrowingCourse course;
    Micros madeAt{};
    int round = 0;
    PlayerId builder;
  };

  void notePlaced(const msg::Placed& placed, Micros now);
  void checkRoom(const LiveBuildOff& shown);
  void takeBackTo(const LiveBuildOff& shown, Micros safeUntil);
  void checkPoints(const LiveBuildOff& shown);
  void checkCupPage(const CupPage& cup) const;

  std::string lastFrame_;
  std::optional<LiveBuildOff> latest_;
  std::optional<std::string> cupId_;
  std::vector<Step> steps_;
  std::map<int, std::vector<RoundPoints>> points_;  ///< By round.
  std::optional<Micros> safeUntil_;  ///< After a kill: no piece from before this may be lost.
};

}  // namespace arcade::test
