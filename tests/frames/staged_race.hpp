#pragma once

#include <vector>

#include "client/core/race_playback.hpp"
#include "client/platform/desktop/pango_text.hpp"
#include "client/platform/desktop/typeface.hpp"
#include "client/view/app.hpp"
#include "tests/support/offline_platform.hpp"

namespace arcade::test {

/// The whole client, showing a race that autopilots have played as if its player were racing.
class StagedRace {
 public:
  /// In a battle the player suffers each of the game's attacks in turn, this far apart.
  static constexpr Tick kAttackEveryTicks = 600;

  struct Plan {
    Course course;
    Skill skill = Skill::Hard;
    int rivals = 3;
    client::Vec sizePx{1280, 720};
    bool touch = false;  ///< On a phone.
    client::Settings settings;
    std::optional<Replay> run;  ///< The player's, in place of an autopilot's.
  };

  explicit StagedRace(const Plan& plan);
  StagedRace(const StagedRace&) = delete;
  StagedRace& operator=(const StagedRace&) = delete;

  /// Ticks must rise from call to call. Those below zero are in the countdown.
  const client::Mesh& frameAt(Tick tick);

  client::Font& font() { return font_; }
  /// When the player's run ends.
  Tick endTick() const { return endTick_; }
  const std::vector<Tick>& crashTicks() const { return crashTicks_; }

 private:
  Replay play(const Plan& plan, Pilot pilot, bool own);

  client::Vec sizePx_;
  bool touch_;
  Tick endTick_ = 0;
  std::vector<Tick> crashTicks_;
  client::RacePlayback playback_;
  client::RaceView view_;
  OfflinePlatform platform_;
  client::PangoText systemText_;
  client::Font font_{client::builtInTypeface(), systemText_};
  client::App app_;
};

}  // namespace arcade::test
