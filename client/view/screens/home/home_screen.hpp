#pragma once

#include <string>

#include "client/view/parts/game_picker.hpp"

namespace arcade::client {

/// The menu: who you are, which game, and the ways into a room.
class HomeScreen final : public BaseScreen {
 public:
  std::string_view name() const override { return "Home"; }
  std::string title(AppState& /*app*/) const override { return {}; }
  bool stillApplies(AppState& app) override { return !app.inRoom(); }
  void show(Page& page) override;

 private:
  void showJoin(Page& page, Rect rect);
  void join(Page& page, bool watch);

  GamePicker picker_;
  std::string code_;
  bool editingName_ = false;
};

}  // namespace arcade::client
