#pragma once

#include "client/view/parts/game_card.hpp"
#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// A cup between two races, or before its first: the points, and what comes next.
class CupScreen final : public BaseScreen {
 public:
  explicit CupScreen(const Session& session) : stage_(stageOf(session)) {}

  Phrase name() const override { return translatable("Cup"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  /// The cup's id, the races that have counted, and the latest race.
  using CupStage = std::tuple<std::string, int, RaceId>;
  static CupStage stageOf(const Session& session);

  CupStage stage_;
  GameCard next_;
  float shownSeconds_ = 0;
};

/// Who won a cup's latest race. A build-off is won by its table, and not by its last round.
Text lastRaceText(const Session& session);

}  // namespace arcade::client
