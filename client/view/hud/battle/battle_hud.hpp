#pragma once

#include "client/view/games/rally_layout.hpp"
#include "client/view/hud/battle/attack_calls.hpp"
#include "client/view/hud/battle/climax.hpp"

namespace arcade::client {

/// What a battle draws over its view, where a rally has its commentary and its finish.
class BattleHud {
 public:
  /// `running` is false while the game is paused, or a dialog has taken its place.
  void show(Page& page, const RallyLayout& layout, const RaceView& race, int focusLane,
            bool running);

 private:
  void showEnding(Page& page, Rect played, const RaceView& race, const Standing& standing,
                  bool won);

  AttackCalls calls_;
  ClimaxShow climax_;
  std::optional<Micros> endedAt_;
};

}  // namespace arcade::client
