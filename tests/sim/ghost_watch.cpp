#include "tests/sim/ghost_watch.hpp"

#include "tests/sim/world.hpp"
#include "tests/support/piloted_run.hpp"

namespace arcade::test {
namespace {

/// Above the speed of anything but a paddle that follows a pointer, and a runner's steepest fall.
constexpr double kTopSpeedPx = 24;
constexpr double kFadePerTick = 0.14;

/// How far the rules themselves move the lane in its tick.
double stepPxOf(const client::LaneView& lane) {
  return (client::pixels(lane.after.position()) - client::pixels(lane.before.position())).length();
}

}  // namespace

void GhostWatch::look(const client::LiveRace& race) {
  client::RaceView now = race.view();
  if (!last_) last_ = now;
  bool nudged = false;
  for (int lane = 0; lane < std::ssize(now.lanes); ++lane) {
    if (lane == now.ownLane) continue;
    const client::LaneView& was = last_->lanes.at(lane);
    const client::LaneView& is = now.lanes.at(lane);
    require(is.out || !was.out, "a ghost that was out came back");
    nudged = nudged || is.nudge != client::Vec{};
    if (race.course().game->id == "breakout" || last_->clock < 0) continue;
    const double mostPx =
        (std::max({kTopSpeedPx, stepPxOf(was), stepPxOf(is)}) + kFadePerTick * was.nudge.length()) *
        std::max(now.clock - last_->clock, 0.0);
    const float movedPx = (is.position() - was.position()).length();
    if (movedPx <= mostPx + 1) continue;
    throw std::runtime_error(labelOf(race.course()) + ": a ghost jumped " +
                             std::to_string(movedPx) + " px between its ticks " +
                             std::to_string(was.time()) + " and " + std::to_string(is.time()));
  }
  nudgedFrames_ += static_cast<int>(nudged);
  last_ = std::move(now);
}

}  // namespace arcade::test
