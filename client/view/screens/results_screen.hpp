#pragma once

#include "client/view/screens/rank_card.hpp"

namespace arcade::client {

/// A race's final standings beside the leaderboard, and the way into the next race.
class ResultsScreen {
 public:
  void show(Page& page);
  /// True once the player has asked for the lobby.
  bool dismissed() const { return dismissed_; }
  const RankCard& rankCard() const { return rankCard_; }

 private:
  RankCard rankCard_;
  Micros shownFor_{};
  bool dismissed_ = false;
};

}  // namespace arcade::client
