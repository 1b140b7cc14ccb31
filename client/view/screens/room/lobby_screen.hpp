#pragma once

#include "client/view/parts/game_card.hpp"
#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// A room between races: its code, its game, who is in it, and the host's controls.
class LobbyScreen final : public BaseScreen {
 public:
  explicit LobbyScreen(const Session& session) : stay_(session) {}

  Phrase name() const override { return translatable("Lobby"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override { return !app.isBigScreen() && stay_.lasts(app); }
  void show(Page& page) override;

 private:
  LobbyStay stay_;
  GameCard card_;
  Micros shownFor_{};
};

}  // namespace arcade::client
