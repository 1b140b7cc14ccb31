#pragma once

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/big/join_panel.hpp"
#include "client/view/screens/cup/next_race_card.hpp"

namespace arcade::client {

/// A cup between two races, or before its first: the points, and what comes next.
class CupScreen final : public BaseScreen {
 public:
  explicit CupScreen(const Session& session) : stage_(stageOf(session)) {}

  std::string_view name() const override { return "Cup"; }
  std::string title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  /// The cup's id, the races that have counted, and the latest race.
  using CupStage = std::tuple<std::string, int, RaceId>;
  static CupStage stageOf(const Session& session);

  CupStage stage_;
  NextRaceCard next_;
  JoinPanel join_;
  float shownSeconds_ = 0;
};

}  // namespace arcade::client
