#pragma once

#include "client/core/rival_picker.hpp"
#include "client/view/hud/arena.hpp"
#include "client/view/hud/hud_layout.hpp"
#include "client/view/hud/pad.hpp"
#include "client/view/hud/rally/rally_hud.hpp"
#include "client/view/screens/room/crash_call.hpp"
#include "client/view/screens/room/race_stay.hpp"

namespace arcade::client {

/// A race on the server: playing it, and watching the others when out or not in it.
class RaceScreen final : public BaseScreen {
 public:
  explicit RaceScreen(const Session& session) : stay_(session) {}

  Phrase name() const override { return translatable("Race"); }
  Text title(AppState& app) const override;
  bool stillApplies(AppState& app) override { return stay_.lasts(app); }
  /// Practice and sheets are for waiting: they must not hide the player's own countdown.
  bool mustBeSeen(AppState& app) const override;
  bool showsGame() const override { return true; }
  bool play(Page& page, const InputFrame& input) override;
  void show(Page& page) override;

 private:
  void chooseFocus(Page& page, const RaceView& race);
  /// Returns a lane that the player has chosen to watch.
  std::optional<int> showRivals(Page& page, const HudLayout& layout, const RaceView& race);
  void showWatching(Page& page, const RaceView& race);
  void showMenu(Page& page);

  RaceStay stay_;
  Arena arena_;
  RallyHud rally_;
  CrashCall crashCall_;
  Pad pad_;
  RivalPicker rivals_;
  std::optional<int> focus_;
  /// The focus, once the server has begun to send its lane.
  std::optional<int> shown_;
  Micros focusOutFor_{};
  bool menuOpen_ = false;
};

/// Of the session's race.
Stakes stakesOf(const Session& session);

}  // namespace arcade::client
