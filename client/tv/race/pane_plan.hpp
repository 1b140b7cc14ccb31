#pragma once

#include <vector>

#include "client/tv/race/director.hpp"

namespace arcade::client {

/// Whether racers can be drawn in one picture. They can where the course scrolls past and is the
/// same for all. In breakout and the shooter each has broken other bricks and shot other wasps, and
/// in a battle each suffers other attacks, so on a rival's picture they would crash into nothing.
bool sharesPanes(const Course& course);

/// The places that panes can take. Those of one column share it, and an empty column takes no room.
struct PaneSlots {
  int columns = 1;
  int rows = 1;

  int count() const { return columns * rows; }
  int rowOf(int slot) const { return slot / columns; }
  /// The slots wind from the top right, so that the leaders' pane is the last to be halved.
  int columnOf(int slot) const {
    return rowOf(slot) % 2 == 0 ? columns - 1 - slot % columns : slot % columns;
  }
  bool operator==(const PaneSlots&) const = default;
};

/// Puts the racers that a `Director` chooses into panes: one for all who are close together.
class PanePlan {
 public:
  using Lanes = std::vector<int>;

  /// A racer leaves a pane this far behind its first, and joins one this near. The difference is
  /// about what a crash costs, so one crash does not undo a join.
  static constexpr float kSplitPx = 760;
  static constexpr float kJoinPx = 440;
  /// The number of panes changes only after it has been wrong for a while, and then it stays.
  static constexpr Tick kDoubtTicks = kTicksPerSecond / 2;
  static constexpr Tick kRestTicks = 3 * kTicksPerSecond;

  explicit PanePlan(PaneSlots slots, Lanes shownElsewhere = {})
      : slots_(slots), director_(std::move(shownElsewhere)), panes_(slots.count()) {}

  /// Call every frame. Returns the lanes in each slot, of which a closed one has none.
  const std::vector<Lanes>& follow(const RaceView& race);
  /// Those that the panes show or are about to, and then their nearest rivals.
  Lanes lanesWanted(const RaceView& race) const;

 private:
  std::vector<Lanes> packsOf(const RaceView& race, Lanes lanes) const;
  bool shareAPane(int lane, int other) const;
  /// Each pack keeps a slot that one of its racers had, the foremost choosing first.
  std::vector<Lanes> inSlots(const std::vector<Lanes>& packs) const;
  int freeSlotIn(const std::vector<Lanes>& panes) const;

  PaneSlots slots_;
  Director director_;
  Lanes chosen_;
  std::vector<Lanes> panes_;
  double rightAt_ = 0;  ///< When the number of panes was last as it should be.
  double changedAt_ = -double{kMaxRunTicks};
};

}  // namespace arcade::client
