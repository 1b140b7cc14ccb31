#pragma once

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/build_off/run_show.hpp"

namespace arcade::client {

/// After a build-off's race: its best crash, the points that it gave, and the table.
class OutcomeScreen final : public BaseScreen {
 public:
  explicit OutcomeScreen(const Session& session) : round_(session) {}

  Phrase name() const override { return translatable("Points"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override { return round_.lasts(app); }
  void show(Page& page) override;

 private:
  RoundStay round_;
  BuildSite site_;
  std::optional<RunShow> run_;
  float shownSeconds_ = 0;
};

/// Whose piece caused the best crash, if there was one.
Text outcomeHeadline(const Session& session);

}  // namespace arcade::client
