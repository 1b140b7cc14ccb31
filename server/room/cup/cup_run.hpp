#pragma once

#include <string>
#include <vector>

#include "server/room/base/wire_fields.hpp"

namespace arcade::server {

/// What a cup keeps of one racer's run.
struct CupRun {
  /// More than a round of a build-off gives to someone on whose every piece a full room crashes.
  static constexpr int kMaxPoints = 100'000;

  PlayerId id;
  int place = 0;
  std::int32_t score = 0;
  Tick ticks = 0;
  Outcome outcome = Outcome::Crashed;
  std::string replay;  ///< Empty if the run did not go to the store.
  Assist assist = Assist::None;
  // Only in a rally.
  int crashes = 0;
  Tick firstActTicks = 0;  ///< Zero if they never reached the second act.
  // Set by the cup, or the build-off.
  int points = 0;
  int team = 0;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::text(wire, self.id);
    wire(self.place, 1, limits::kMaxLanes);
    field::count(wire, self.score);
    field::tick(wire, self.ticks);
    field::choice(wire, self.outcome);
    field::text(wire, self.replay);
    field::tick(wire, self.crashes);
    field::tick(wire, self.firstActTicks);
    wire(self.points, 0, kMaxPoints);
    wire(self.team, 0, limits::kMaxTeams);
    field::assist(wire, self.assist, format);
  }
};

/// One of a cup's races. It has no runs until it has been raced, and then has them best first.
struct CupRound {
  BoardId board;
  std::vector<CupRun> runs;
  bool buildOff = false;   ///< Its runs are then the rows of that one's table.
  std::string buildOffId;  ///< Once it has been played.

  /// Null for someone who was not in it.
  const CupRun* runOf(const PlayerId& id) const {
    for (const CupRun& run : runs) {
      if (run.id == id) return &run;
    }
    return nullptr;
  }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::board(wire, self.board, format);
    field::list(wire, self.runs, limits::kMaxLanes,
                [&](auto& it) { CupRun::fields(it, wire, format); });
    if (format < 3) return;
    field::flag(wire, self.buildOff);
    field::text(wire, self.buildOffId);
  }
};

}  // namespace arcade::server
