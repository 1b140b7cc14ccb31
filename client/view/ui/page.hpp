#pragma once

#include "client/view/app_state.hpp"
#include "client/view/draw/canvas.hpp"
#include "client/view/ui/layout.hpp"
#include "client/view/ui/ui.hpp"

namespace arcade::client {

/// Screens are laid out in units, and a window always shows at least this many.
inline constexpr Vec kLeastLayout{1120, 640};

/// A longer gap between frames means that nobody was looking.
inline constexpr Micros kLongestStep = std::chrono::milliseconds(100);

/// What a screen has to work with for one frame.
struct Page {
  Canvas& canvas;
  Ui& ui;
  AppState& app;
  Rect area;  ///< The whole window.
  Micros elapsed;
  float seconds = 0;  ///< For animation.
  bool upright = false;

  /// Where menus go: the same size in every window.
  Rect content() const { return around(area.centre(), kLeastLayout.x - 64, kLeastLayout.y - 32); }
  float elapsedSeconds() const { return secondsIn(elapsed); }
};

}  // namespace arcade::client
