#pragma once

#include "client/core/playback.hpp"
#include "client/view/hud/arena.hpp"
#include "client/view/hud/rally/rally_hud.hpp"
#include "client/view/parts/transport.hpp"

namespace arcade::client {

/// Plays a run, with pause, seek and speed.
class ReplaySheet final : public Screen {
 public:
  enum class Then : std::uint8_t { Watch, Practise };

  /// A run that the server has.
  ReplaySheet(AppState& app, const std::string& replayId, Then then);
  /// A `runner` is shown in place of the run's own name.
  explicit ReplaySheet(std::unique_ptr<Download> replay, Text runner = {})
      : runner_(std::move(runner)) {
    stored_.load(std::move(replay));
  }
  /// A run from a file, already verified.
  explicit ReplaySheet(Replay replay, Text runner = {})
      : runner_(std::move(runner)), playback_(std::move(replay)) {}

  Phrase name() const override {
    return playback_ ? translatable("Replay") : translatable("Loading");
  }
  void show(Page& page) override;

  const std::optional<Playback>& playback() const { return playback_; }

 private:
  void awaitReplay(Page& page);
  bool makesGhost(AppState& app) const;
  void challenge(AppState& app);

  Remote<Replay> stored_{parseVerifiedReplay};
  Then then_ = Then::Watch;
  Text runner_;
  std::optional<Playback> playback_;
  Arena arena_;
  RallyHud rally_;
  Transport transport_;
};

/// With the room if the player hosts one, in a new room if they are in none, and otherwise alone.
void raceStoredRun(AppState& app, const std::string& replayId);

}  // namespace arcade::client
