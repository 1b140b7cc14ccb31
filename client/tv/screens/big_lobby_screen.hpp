#pragma once

#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// A room between races, on a TV: how to join, and who has.
class BigLobbyScreen final : public BaseScreen {
 public:
  explicit BigLobbyScreen(const Session& session) : stay_(session) {}

  Phrase name() const override { return translatable("Big screen lobby"); }
  Text title(AppState& app) const override { return titleInRoom(app, tr("Lobby")); }
  bool stillApplies(AppState& app) override { return app.isBigScreen() && stay_.lasts(app); }
  void show(Page& page) override;

 private:
  LobbyStay stay_;
  std::size_t count_ = 0;
  Micros arrivalAt_{};
};

}  // namespace arcade::client
