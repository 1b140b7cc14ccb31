#pragma once

#include <optional>
#include <span>

#include "client/view/games/stage.hpp"

namespace arcade::client {

/// The least that a pane at rest measures. One that opens or closes shows a part of such a picture.
inline constexpr Vec kLeastPane{270, 240};

/// Frames several racers on a course that scrolls. It draws back to keep the last in the picture.
/// Players can see the screen too, so it shows nothing that the first has not had on their own.
class PackCamera {
 public:
  struct Shot {
    Stage stage;
    int focus = 0;     ///< The lane whose course is drawn.
    bool cut = false;  ///< It has jumped to another part of the course.
  };

  /// Call once a frame, with at least one lane.
  Shot follow(Rect pane, const RaceView& race, std::span<const int> lanes, float elapsedSeconds);

 private:
  /// True for a cut.
  bool followFirst(const RaceView& race, std::span<const int> lanes, float elapsedSeconds);

  std::optional<int> focus_;
  float focusPx_ = 0;
  float leadPx_ = 0;  ///< How far the camera is ahead of the focus.
  float spanPx_ = 0;  ///< How far it looks back.
};

}  // namespace arcade::client
