#pragma once

#include "client/view/screens/tour/tour_card.hpp"

namespace arcade::client {

/// The menu: the tour, and the other ways to play the chosen game.
class HomeScreen final : public BaseScreen {
 public:
  Phrase name() const override { return translatable("Home"); }
  Text title(AppState& /*app*/) const override { return {}; }
  bool stillApplies(AppState& app) override { return !app.inRoom(); }
  void show(Page& page) override;

 private:
  TourCard card_;
  float waysHeight_ = 270;  ///< What the buttons took in the last frame.
};

}  // namespace arcade::client
