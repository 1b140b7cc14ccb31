#pragma once

#include "client/tv/race/field_panes.hpp"
#include "client/tv/race/finish_replay.hpp"
#include "client/tv/race/live_order.hpp"
#include "client/tv/race/local_panes.hpp"
#include "client/tv/race/overtakes.hpp"
#include "client/view/hud/battle/climax.hpp"
#include "client/view/hud/countdown.hpp"
#include "client/view/screens/room/race_stay.hpp"

namespace arcade::client {

/// A race on a TV: the panes of those who play at it and of the rest, and the live order.
class BigRaceScreen final : public BaseScreen {
 public:
  BigRaceScreen(const Session& session, LocalPlayers& locals)
      : locals_(&locals), stay_(session), race_(session.race()->start().race) {}

  Phrase name() const override { return translatable("Big screen race"); }
  Text title(AppState& app) const override { return titleInRoom(app, tr("Racing")); }
  bool stillApplies(AppState& app) override;
  bool mustBeSeen(AppState& app) const override;
  void show(Page& page) override;

 private:
  /// Returns all who are seen.
  std::vector<int> showPanes(Page& page, Rect area, const RaceView& race);
  void playSound(Page& page, const RaceView& race);

  LocalPlayers* locals_;
  RaceStay stay_;
  RaceId race_;
  LocalPanes localPanes_;
  std::optional<FieldPanes> field_;
  FinishReplay replay_;
  Overtakes overtakes_;
  std::vector<int> seen_;
  ClimaxShow climax_;
  LiveOrder order_;
  CountdownVoice voice_;
  int finished_ = 0;
};

}  // namespace arcade::client
