#pragma once

#include "client/core/race_playback.hpp"
#include "client/view/hud/arena.hpp"
#include "client/view/hud/rally/rally_hud.hpp"
#include "client/view/parts/transport.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// One race of a stored cup, played again with all of its racers.
class RaceReplaySheet final : public Screen {
 public:
  /// `number` is from 1.
  RaceReplaySheet(AppState& app, const std::string& cupId, int number);

  Phrase name() const override {
    return playback_.empty() ? translatable("Loading") : translatable("Race replay");
  }
  void show(Page& page) override;

 private:
  /// Returns what to say while there is nothing to play.
  Text load(AppState& app);

  int number_;
  Remote<CupBody> cup_{parseCupPage};
  std::vector<std::pair<Racer, Remote<Replay>>> runs_;
  RacePlayback playback_;
  Transport transport_;
  Arena arena_;
  RallyHud rally_;
  int focus_ = 0;
};

}  // namespace arcade::client
