#pragma once

#include <optional>

#include "client/view/draw/canvas.hpp"
#include "client/view/ui/form.hpp"
#include "client/view/ui/layout.hpp"
#include "client/view/ui/ui.hpp"
#include "client/view/ui/widget_host.hpp"

namespace arcade::client {

/// A longer gap between frames means that nobody was looking.
inline constexpr Micros kLongestStep = std::chrono::milliseconds(100);

/// What a widget has to work with for one frame.
struct Surface {
  Canvas& canvas;
  Ui& ui;
  WidgetHost& host;
  Rect area;  ///< The whole window.
  Micros elapsed;
  float seconds = 0;  ///< For animation.
  Form form = Form::Wide;
  bool touch = false;
  bool calm = false;  ///< The player wants no motion that the game does not need.
  float textScale = 1;
  /// Where a notice would go. Empty once something else has taken the place.
  std::optional<Rect> status;

  /// A size in the menus, as the player's option makes it. What is large already grows less.
  float textSize(float size) const { return std::min(size * textScale, std::max(size, 30.0F)); }

  bool compact() const { return form != Form::Wide; }
  bool upright() const { return form == Form::Upright; }

  /// Where menus go: the same size in every wide window, and most of a phone's screen.
  Rect content() const {
    const Vec least = leastLayout(form);
    Rect room = area;
    takeTop(room, stripHeight(), 0);
    takeBottom(room, compact() ? 12 : 16, 0);
    if (!compact()) return around(room.centre(), least.x - 64, least.y - 56);
    return around(room.centre(), std::min(room.w - 24, least.x + 60),
                  std::min(room.h, least.y + 60));
  }
  /// Above the content, and kept free so that a notice never covers anything.
  Rect statusStrip() const {
    const Rect below = content();
    return {below.x, below.y - stripHeight() + 2, below.w, stripHeight() - 5};
  }
  float stripHeight() const { return upright() ? 48.0F : (compact() ? 32.0F : 40.0F); }
  float elapsedSeconds() const { return secondsIn(elapsed); }
};

}  // namespace arcade::client
