#pragma once

#include "client/core/session.hpp"

namespace arcade::client {

/// Someone at the big screen's own machine who has a lane in its race, and so needs a pane. It is
/// good for one frame.
struct LocalRacer {
  int lane = 0;
  /// Predicted from their own presses. The screen's session has the same lane only later.
  LaneView view;
  /// Their own. It follows no rivals, so those come from the screen's.
  const Session* session = nullptr;
  Text controls;  ///< What they press in this game, in one line, for the countdown.
  Text trouble;   ///< Why they cannot play just now, such as an unplugged gamepad. Mostly empty.
};

}  // namespace arcade::client
