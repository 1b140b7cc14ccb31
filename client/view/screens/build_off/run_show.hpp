#pragma once

#include "client/core/playback.hpp"
#include "client/view/games/effects.hpp"
#include "client/view/screens/build_off/build_site.hpp"

namespace arcade::client {

/// A run on a build-off's course, played over and over in a rectangle.
class RunShow {
 public:
  /// The whole way, as `racer` would run it.
  RunShow(const BuildSite& site, const LiveBuildOff& buildOff, Racer racer);
  /// The seconds around the room's best crash, close up, and slowly at the crash itself.
  RunShow(const BuildSite& site, const msg::Room& room, const BestCrash& crash);

  /// When a piece has landed, the racer goes on from the same moment of the new way.
  void followWay(const BuildSite& site, const LiveBuildOff& buildOff);
  void draw(Surface& surface, Rect area, const BuildSite& site);
  const Course& course() const { return playback_.replay().course; }
  /// Where the racer is, in columns.
  float column() const;

 private:
  Racer racer_;
  Playback playback_;
  Effects effects_;
  Tick from_ = 0;
  Tick until_ = 0;
  std::optional<Tick> crashTick_;
  float crashRow_ = 0;
};

/// As in "Ann crashed on Mint's Crate!" Empty if the room's build-off has no best crash.
Text bestCrashText(const msg::Room& room);

}  // namespace arcade::client
