#pragma once

#include "client/tv/race/director.hpp"
#include "client/tv/race/live_order.hpp"
#include "client/view/hud/battle/attack_calls.hpp"
#include "client/view/hud/battle/climax.hpp"
#include "client/view/hud/countdown.hpp"
#include "client/view/screens/room/race_stay.hpp"

namespace arcade::client {

/// A race on a TV: several racers side by side, chosen by a `Director`, and the live order.
class BigRaceScreen final : public BaseScreen {
 public:
  explicit BigRaceScreen(const Session& session) : stay_(session) {}

  Phrase name() const override { return translatable("Big screen race"); }
  Text title(AppState& app) const override { return titleInRoom(app, tr("Racing")); }
  bool stillApplies(AppState& app) override { return stay_.lasts(app); }
  void show(Page& page) override;

 private:
  static constexpr int kMostPanes = 4;

  void playSound(Page& page, const RaceView& race);

  RaceStay stay_;
  Director director_;
  std::array<Effects, kMostPanes> effects_;
  std::array<AttackCalls, kMostPanes> calls_;
  ClimaxShow climax_;
  LiveOrder order_;
  CountdownVoice voice_;
  int finished_ = 0;
};

}  // namespace arcade::client
