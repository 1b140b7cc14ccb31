#pragma once

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/build_off/placer.hpp"

namespace arcade::client {

/// A build-off's round while its pieces are placed.
class BuildScreen final : public BaseScreen {
 public:
  explicit BuildScreen(const Session& session) : round_(session) {}

  Phrase name() const override { return translatable("Building"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override { return round_.lasts(app); }
  /// A sheet that was opened while waiting must not hide a new hand.
  bool mustBeSeen(AppState& app) const override {
    return !dealt_ && !app.session()->hand().empty();
  }
  bool play(Page& page, const InputFrame& input) override;
  void show(Page& page) override;

 private:
  void followAnswers(AppState& app);
  void showActions(Page& page, Rect row);
  /// Why the player's piece does not go there, or whose piece it has kept out. Empty if all is
  /// well.
  Text trouble(AppState& app) const;
  Text guidance(Page& page) const;

  RoundStay round_;
  BuildSite site_;
  Placer placer_;
  InputFrame input_;
  bool dealt_ = false;
  Micros answeredAt_{};
};

}  // namespace arcade::client
