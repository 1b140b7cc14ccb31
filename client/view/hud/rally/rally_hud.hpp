#pragma once

#include "client/view/hud/battle/battle_hud.hpp"
#include "client/view/hud/rally/finish_card.hpp"
#include "client/view/hud/rally/prompts.hpp"

namespace arcade::client {

/// All that a rally has over a classic race: the pads, the prompts, the calls, the finish and the
/// music. A battle has calls and an ending of its own. In any other race it does nothing.
class RallyHud {
 public:
  /// `running` is false while the game is paused, or a dialog has taken its place.
  void show(Page& page, const RaceView& race, int focusLane, bool running = true);
  /// False if there is no place to show, as in a run alone.
  bool showPlace(Page& page, Rect card, const RaceView& race, int focusLane) const;

 private:
  void signalChanges(AppState& app, const rally::Status& status);

  Gaps gaps_;
  Commentary commentary_;
  Prompts prompts_;
  FinishCard finish_;
  BattleHud battle_;
  rally::Status lastStatus_;
};

}  // namespace arcade::client
