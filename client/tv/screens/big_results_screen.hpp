#pragma once

#include "client/tv/screens/big_tables.hpp"
#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// A single race's results on a TV, beside the way to join the next.
class BigResultsScreen final : public BaseScreen {
 public:
  explicit BigResultsScreen(const Session& session) : stay_(session) {}

  Phrase name() const override { return translatable("Big screen results"); }
  Text title(AppState& app) const override { return titleInRoom(app, tr("Results")); }
  bool stillApplies(AppState& app) override { return stay_.lasts(app) && app.session()->results(); }
  void show(Page& page) override;

 private:
  LobbyStay stay_;
  ShownTime shown_;
};

}  // namespace arcade::client
