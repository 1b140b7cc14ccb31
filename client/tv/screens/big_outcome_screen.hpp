#pragma once

#include "client/tv/screens/big_tables.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/build_off/run_show.hpp"

namespace arcade::client {

/// After a build-off's race, on a TV: its best crash, and beside that the points and the table.
class BigOutcomeScreen final : public BaseScreen {
 public:
  explicit BigOutcomeScreen(const Session& session) : round_(session) {}

  Phrase name() const override { return translatable("Points"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override { return app.isBigScreen() && round_.lasts(app); }
  void show(Page& page) override;

 private:
  void showCrash(Page& page, Rect area);

  RoundStay round_;
  BuildSite site_;
  std::optional<RunShow> crash_;
  ShownTime shown_;
};

}  // namespace arcade::client
