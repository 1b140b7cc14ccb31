#pragma once

#include "client/view/hud/pad.hpp"
#include "client/view/screens/panels/rank_card.hpp"
#include "client/view/screens/runs/trial.hpp"

namespace arcade::client {

/// A lone player's ranked tries at one course of the tour, or at today's. It stays from the first
/// countdown through every finish and retry.
class TrialScreen final : public BaseScreen {
 public:
  static bool applies(AppState& app);
  explicit TrialScreen(AppState& app);

  Phrase name() const override {
    return trial_.showsFinish() ? translatable("Results") : translatable("Race");
  }
  Text title(AppState& app) const override;
  bool stillApplies(AppState& app) override;
  /// The player asks for every other countdown, but not for the one after a server's restart.
  bool mustBeSeen(AppState& app) const override;
  bool showsGame() const override { return true; }
  bool play(Page& page, const InputFrame& input) override;
  void show(Page& page) override;

 private:
  void followRace(AppState& app);
  void followEnd(AppState& app, const Lane& lane);
  /// Ends a try that has crossed the line before the server has settled it.
  void endUnsettled(AppState& app);
  void retry(AppState& app);
  void practise(AppState& app);
  void leave(AppState& app);
  void showMenu(Page& page);
  /// The try up to the present, by the inputs as they were made here.
  Replay runSoFar(const LiveRace& race) const;

  std::string code_;
  RaceId race_;
  Trial trial_;
  Pad pad_;
  LaneTimeline inputs_;
  /// For when the server has counted an input on another tick, or the run began in another window.
  Remote<Replay> stored_{parseVerifiedReplay};
  bool needsStored_ = false;
  RankCard rankCard_;
  /// Set while the new countdown is shown ahead of the server's word.
  std::optional<Micros> retriedAt_;
  /// How such a try ended here. The server may count it otherwise, or still be running it.
  std::optional<RaceView> unsettledEnd_;
  bool menuOpen_ = false;
};

}  // namespace arcade::client
