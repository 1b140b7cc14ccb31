#pragma once

#include "client/view/parts/game_card.hpp"

namespace arcade::client {

/// The menu: the chosen game, and the ways to play it.
class HomeScreen final : public BaseScreen {
 public:
  Phrase name() const override { return translatable("Home"); }
  Text title(AppState& /*app*/) const override { return {}; }
  bool stillApplies(AppState& app) override { return !app.inRoom(); }
  void show(Page& page) override;

 private:
  GameCard card_;
};

}  // namespace arcade::client
