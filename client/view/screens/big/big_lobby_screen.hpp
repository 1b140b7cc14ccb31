#pragma once

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/big/join_panel.hpp"

namespace arcade::client {

/// A room between races, on a TV: how to join, and who has.
class BigLobbyScreen final : public BaseScreen {
 public:
  explicit BigLobbyScreen(const Session& session) : stay_(session) {}

  std::string_view name() const override { return "Big screen lobby"; }
  std::string title(AppState& app) const override { return titleInRoom(app, "Lobby"); }
  bool stillApplies(AppState& app) override { return app.isBigScreen() && stay_.lasts(app); }
  void show(Page& page) override;

 private:
  /// So that nobody has to get up: the first person to join an empty room gets to host it.
  void handOverToFirstPhone(Session& session);
  void showButtons(Page& page, Rect row);

  LobbyStay stay_;
  JoinPanel join_;
  bool handsOver_ = true;
  bool wasEmpty_ = false;
};

}  // namespace arcade::client
