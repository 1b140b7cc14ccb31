#pragma once

#include <optional>
#include <vector>

#include "client/core/vec.hpp"
#include "common/games/lane.hpp"
#include "common/protocol/messages.hpp"

namespace arcade::client {

/// What the player is doing with the controls in one frame.
struct Intent {
  int presses = 0;
  Steering steering;
};

/// A lane at the moment of one frame, which lies between two ticks.
struct LaneView {
  Racer racer;
  Lane before;
  Lane after;
  float blend = 0;
  Vec nudge;  ///< What is left of a correction, in pixels. It fades to nothing.
  /// Whether to show the run as over. A rival's run that is only predicted to end stands still.
  bool out = false;
  /// False for a lane of which the server sends only summaries. There is nothing to draw of it.
  bool followed = true;

  Vec position() const { return between(before.position(), after.position()) + nudge; }
  Vec between(Point from, Point to) const { return mix(pixels(from), pixels(to), blend); }
  float progressPx() const {
    return mix(pixels(before.progress()), pixels(after.progress()), blend);
  }
  /// The tick with its fraction, for animation.
  float time() const {
    return mix(static_cast<float>(before.tick()), static_cast<float>(after.tick()), blend);
  }
  bool crashed() const { return out && after.run().outcome == Outcome::Crashed; }
  bool finished() const { return out && after.run().outcome == Outcome::Finished; }
};

struct Standing {
  int lane = 0;
  int place = 0;
  std::int32_t score = 0;
  Tick ticks = 0;
  Outcome outcome = Outcome::Playing;
  /// On the tick that the places are from, which is not the one that is drawn.
  Milli progress = 0;
  // Only in a battle
  int lives = 0;
  bool hindered = false;
  std::optional<int> knockedOutBy;
};

/// An attack that is on its way, or has only just ended. Its times are on the race's clock.
struct AttackView {
  std::optional<int> from;  ///< A replay does not say.
  int to = 0;
  battle::Attack attack;
  double heardAt = 0;
  std::optional<double> cancelledAt;
};

/// A recorded run that is shown beside the player's. It is no lane of the race, and has no place.
struct PacerView {
  LaneView lane;
  Tick timeToBeat = 0;  ///< Zero if it does not finish.
  std::array<Tick, rally::kActs - 1> splits{};
  /// How much sooner it came to where the player is. Empty if it never came there.
  std::optional<Tick> leadTicks;
  Medal medal = Medal::None;  ///< The one that it stands for.
};

/// All that is needed to draw one frame of a race.
struct RaceView {
  Course course;
  double clock = 0;  ///< In ticks; below zero in the countdown.
  std::vector<LaneView> lanes;
  std::vector<Standing> standings;  ///< Best first.
  std::optional<int> ownLane;
  std::optional<Tick> limitTick;
  /// For a race that goes on after a pause. `clock` stands still in that countdown.
  std::optional<double> ticksSinceResume;
  std::vector<AttackView> attacks;
  std::vector<PacerView> pacers;

  /// Null in a race without standings.
  const Standing* standingOf(int lane) const;
  /// How many runs have not ended, as far as the standings know.
  int leftCount() const;

  /// Below zero in any countdown.
  double ticksSinceStart() const { return ticksSinceResume.value_or(clock); }

  /// True while the person at this device is playing that lane.
  bool isPlayedHere(int lane) const { return ownLane == lane && !lanes.at(lane).out; }
};

/// `timeline` at `clock`, which must not be before its settled tick.
LaneView viewOf(const Racer& racer, const LaneTimeline& timeline, double clock);

/// Each lane's standing, best first.
std::vector<Standing> standingsOf(std::span<const LaneSummary> lanes, Mode mode);
std::vector<Standing> standingsOf(const std::vector<Lane>& lanes);

/// `nudge` after fading for `ticks`.
Vec faded(Vec nudge, double ticks);

}  // namespace arcade::client
