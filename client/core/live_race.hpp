#pragma once

#include <optional>
#include <vector>

#include "client/core/attack_list.hpp"
#include "client/core/following.hpp"
#include "client/core/ghost.hpp"
#include "client/core/own_lane.hpp"

namespace arcade::client {

/// A race on a server, as a player or a spectator knows it.
class LiveRace {
 public:
  /// Without `showsRivals` their lanes stay at the start, which spares most of the work.
  LiveRace(msg::Start start, const Course& course, const PlayerId& self, bool showsRivals);

  const msg::Start& start() const { return start_; }
  const Course& course() const { return course_; }
  const Lane& startLane() const { return startLane_; }
  const std::optional<OwnLane>& own() const { return own_; }
  /// In ticks. It is below zero in the first countdown, and stands still in a pause and in the
  /// countdown after one.
  double clock() const { return clock_; }
  /// Since the latest countdown ended.
  double ticksSinceStart() const { return ticksSinceStart_; }
  bool countingDown() const { return ticksSinceStart_ < 0; }
  bool paused() const { return pauseTick_ && clock_ >= *pauseTick_; }
  bool running() const { return !countingDown() && !paused(); }

  void advance(Micros serverTime);
  void play(const Intent& intent);
  void apply(const Update& update);
  void apply(const msg::Attack& attack) { attacks_.add(attack, start_, course_, clock_); }
  void apply(const msg::AttackCancelled& attack) { attacks_.cancel(attack, start_, clock_); }
  /// The rivals to show in full, the most wanted first. It matters only in a summarised race.
  void follow(std::vector<int> lanes) { following_.want(std::move(lanes)); }
  /// The race goes no further than this tick. Another `LiveRace` goes on from there.
  void pauseAt(Tick tick) { pauseTick_ = tick; }
  /// Takes over this racer's name, if they have a lane.
  void rename(const Racer& racer);

  /// Holds inputs back until the next sync says which of them the server has.
  void awaitSync();
  bool synced() const { return synced_; }
  std::vector<InputBatch> takeBatches(bool mayHoldAims);
  std::optional<msg::Follow> takeFollow();

  RaceView view() const;

 private:
  bool isOwn(int lane) const { return own_ && own_->index() == lane; }
  bool summarised() const { return isSummarised(course_, ghosts_.size()); }
  bool hasGhost(int lane) const { return !isOwn(lane) && (!summarised() || following_.has(lane)); }
  void applyToGhosts(const Update& update);
  double leastDelayTicks(int lane) const;
  std::vector<Standing> standings() const;

  msg::Start start_;
  Course course_;
  Lane startLane_{course_};
  std::optional<OwnLane> own_;
  std::vector<Ghost> ghosts_;  ///< By lane. The own lane's is unused.
  bool showsRivals_;
  Following following_;
  std::vector<Standing> summarisedStandings_;
  AttackList attacks_;
  double clock_ = -1;
  double ticksSinceStart_ = -1;
  std::optional<Tick> pauseTick_;
  Tick settledTick_ = 0;
  double settleLagTicks_ = limits::kSettleTicks;  ///< How old a settled tick is when heard of.
  std::optional<Tick> limitTick_;
  bool synced_ = false;
  bool everSynced_ = false;
};

}  // namespace arcade::client
