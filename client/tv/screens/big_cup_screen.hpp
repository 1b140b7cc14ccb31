#pragma once

#include "client/tv/screens/big_tables.hpp"
#include "client/view/parts/game_card.hpp"
#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// A cup between two races, on a TV: the points, and what comes next.
class BigCupScreen final : public BaseScreen {
 public:
  explicit BigCupScreen(const Session& session)
      : cupId_(session.room()->cup->id), racesRun_(session.room()->cup->racesRun) {}

  Phrase name() const override { return translatable("Cup"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  std::string cupId_;
  int racesRun_;
  GameCard next_;
  ShownTime shown_;
};

}  // namespace arcade::client
