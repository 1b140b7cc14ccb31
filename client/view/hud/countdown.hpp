#pragma once

#include <string_view>

#include "client/view/hud/hud_layout.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// What a player should know if this is no ordinary ranked race.
struct Stakes {
  Text text;
  Color color = palette::kGold;
  Text title;  ///< In place of the course's.
};

/// 3, 2, 1 or "Go!". `seconds` is the race's clock.
void drawCount(Page& page, Vec at, float size, float seconds);
/// The seconds to the start, over a card with the game's goal and controls.
void showCountdown(Page& page, const HudLayout& layout, const RaceView& race, int focusLane,
                   const Stakes& stakes = {});
/// The same without the card, for a player who has just read it.
void drawBareCountdown(Page& page, const HudLayout& layout, const RaceView& race, int focusLane);

/// Sounds the last three seconds and the start, and has a screen reader say them.
class CountdownVoice {
 public:
  void follow(Page& page, double clock);

 private:
  std::optional<int> secondsLeft_;
};

}  // namespace arcade::client
