#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {

/// The clock of a replay, with its keys and its bar: pause, speed, position and the way back.
class Transport {
 public:
  /// One that starts again at its end.
  static Transport looping() {
    Transport transport;
    transport.loops_ = true;
    return transport;
  }

  /// Call first on every frame. Returns the page that is left above the bar.
  Page advance(Page& page, Tick length);
  /// Says of each of the screen's own two buttons whether it is activated.
  std::array<bool, 2> show(Page& page, Button first, const Button& second = {.shown = false});

  /// In ticks.
  double clock() const { return clock_; }
  bool paused() const { return paused_; }
  /// True, once, after the clock has been set to another moment.
  bool takeJump() { return std::exchange(jumped_, false); }

 private:
  bool atEnd() const { return clock_ >= length_; }
  void readKeys(Page& page);
  void togglePause();
  void jumpTo(double clock);

  Rect bar_;
  Tick length_ = 0;
  double clock_ = 0;
  bool loops_ = false;
  bool paused_ = false;
  bool jumped_ = false;
  std::size_t speed_ = 2;
};

}  // namespace arcade::client
