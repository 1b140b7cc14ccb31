#pragma once

#include <optional>

#include "client/view/games/rally_layout.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

bool isKey(const InputEvent& event, Command command);
/// True for the events that press a game's one button.
bool isAction(const InputEvent& event);

/// Turns keys, pointer, finger and gamepad into an intent. Whichever was used last steers.
class Pad {
 public:
  /// `game` is a `Course::info()`, and `clock` is the race's, in ticks.
  Intent read(const Page& page, const InputFrame& input, const GameInfo& game, double clock);
  /// A finger's next drag goes on from this aim, and not from the middle.
  void takeOver(Steering steering) {
    if (steering.aiming && !steering_.aiming) aimPx_ = steering.value;
  }

 private:
  /// For a rally whose `move` ducks and boosts.
  Intent readDuckAndBoost(const InputFrame& input, const RallyLayout& layout, double clock);
  void steer(const InputFrame& input, int move, const GameInfo& game, const Stage& stage,
             float sensitivity);

  Steering steering_;
  std::optional<Vec> pointer_;
  std::optional<float> aimPx_;
  double repeatAt_ = 0;
  // A tap is held for a few ticks, so that the shortest one still counts.
  // The clock is below zero in a countdown.
  double duckUntil_ = -kMaxRunTicks;
  double boostUntil_ = -kMaxRunTicks;
};

}  // namespace arcade::client
