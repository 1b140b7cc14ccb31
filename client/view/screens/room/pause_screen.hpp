#pragma once

#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// A race that stands still while the server restarts, and then waits for its players.
class PauseScreen final : public BaseScreen {
 public:
  PauseScreen(const Session& session, Micros now);

  Phrase name() const override { return translatable("Paused"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  void drawCourse(Page& page) const;

  std::string code_;
  Micros shownAt_;
  std::optional<RaceView> lastSeen_;  ///< Kept here, since the session drops the race on the way.
};

}  // namespace arcade::client
