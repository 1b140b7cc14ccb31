#pragma once

#include "client/view/games/camera.hpp"
#include "client/view/hud/battle/attack_calls.hpp"

namespace arcade::client {

/// Says whose course a part of the screen shows.
void describeCourse(Page& page, Rect rect, const RaceView& race, int lane);

/// One racer's own picture, under a bar with their place, their name, and their meter or lives.
class LanePane {
 public:
  /// `rivals` are drawn faintly. The race's `ownLane` is heard too. Returns the picture's place.
  Rect draw(Page& page, Rect pane, const RaceView& race, int lane, std::span<const int> rivals,
            float pace = 1);

 private:
  Camera camera_;
  Effects effects_;
  AttackCalls calls_;
};

/// Whose pieces stand on a build-off's course, by colour alone: their names would be too small.
std::vector<PieceMark> piecesOn(Page& page, const Course& course);

/// Those next to `lane` in the order, since that is whom it is racing.
std::vector<int> neighboursOf(const RaceView& race, int lane);

}  // namespace arcade::client
