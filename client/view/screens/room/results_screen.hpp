#pragma once

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/panels/rank_card.hpp"

namespace arcade::client {

/// A race's final standings beside the leaderboard, and the way into the next race.
class ResultsScreen final : public BaseScreen {
 public:
  explicit ResultsScreen(const Session& session)
      : code_(session.room()->code), race_(session.results()->race) {}

  Phrase name() const override { return translatable("Results"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  std::string code_;
  RaceId race_;
  RankCard rankCard_;
  Micros shownFor_{};
};

}  // namespace arcade::client
