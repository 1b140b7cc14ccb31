#pragma once

#include "client/view/battle/attack_calls.hpp"
#include "client/view/battle/climax.hpp"
#include "client/view/rally/rally_layout.hpp"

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
