#pragma once

#include <map>

#include "client/tv/race/lane_pane.hpp"
#include "client/tv/race/local_players.hpp"

namespace arcade::client {

/// A pane for each who plays at the big screen's machine. It stays where it is for the whole race,
/// and shows their own prediction, so that a press is seen on the next frame.
class LocalPanes {
 public:
  /// Call every frame. It keeps those of `players` who have a lane in the race.
  void follow(std::vector<LocalPlayer> players, const RaceView& race);
  const std::vector<int>& lanes() const { return lanes_; }
  bool anyRacing() const;

  /// Takes their cells out of `area`, and leaves a cell for the other racers, or else no width.
  std::vector<Rect> takeCells(Rect& area, const RaceView& race) const;
  void show(Page& page, std::span<const Rect> cells, const RaceView& race);

 private:
  /// What a player has done so far, which they then need no prompt for.
  struct Pane {
    LanePane picture;
    Tick lastPressTick = 0;
    int presses = 0;
    bool moved = false;  ///< Has steered, or ducked.
    bool boosted = false;
  };

  /// The control that the player should try next. Empty if there is none.
  static Text promptFor(Pane& pane, const LocalPlayer& player, const GameInfo& game,
                        const LaneView& own);

  std::vector<LocalPlayer> players_;
  std::vector<int> lanes_;
  std::map<int, Pane> panes_;  ///< By lane.
};

}  // namespace arcade::client
