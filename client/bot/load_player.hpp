#pragma once

#include <array>
#include <deque>

#include "client/core/session.hpp"

namespace arcade::client {

/// What all the players of a load have seen so far.
struct LoadTally {
  std::int64_t runs = 0;
  std::int64_t inputs = 0;
  std::int64_t racedTicks = 0;
  int dropped = 0;
  int outOfStep = 0;  ///< Runs with a late input or a correction.
  std::string firstProblem;
  /// How many inputs took each number of milliseconds from being sent until their relay came.
  std::array<std::int64_t, 1000> relayMs{};

  /// Rounded up.
  int relayMsWithin(double share) const;
};

/// One of thousands of players in a process. It is a whole client but for drawing its rivals. It
/// works out when it will next act, and sleeps until then or until a frame comes.
class LoadPlayer {
 public:
  LoadPlayer(Session session, int roomSize, Seed seed)
      : session_(std::move(session)), roomSize_(roomSize), seed_(seed) {
    session_.ignoreRivals();
  }

  /// Returns when to call it again, if nothing comes before.
  Micros update(Micros now, LoadTally& tally);
  void heard(Micros now) { heardAt_ = now; }
  Session& session() { return session_; }

 private:
  void watchConnection(LoadTally& tally);
  void getReady();
  Micros race(const LiveRace& race, Micros now, LoadTally& tally);
  void act(const OwnLane& own, const GameInfo& game, Micros now, LoadTally& tally);
  Intent withPointer(Intent intent, const Lane& lane, const GameInfo& game);
  void timeRelays(const OwnLane& own, LoadTally& tally);
  Pilot pilot() const { return {Skill::Hard, seed_ + static_cast<Seed>(race_)}; }

  Session session_;
  int roomSize_;
  Seed seed_;
  bool dropped_ = false;
  RaceId race_ = 0;
  std::optional<RaceId> readyAfter_;
  bool inStep_ = true;
  Tick seenTick_ = 0;
  Tick actOnTick_ = 0;
  Micros heardAt_{};
  int pointerPx_ = 0;
  std::optional<Micros> pressOwedAt_;  ///< It sends at least one input for each second.
  std::deque<Micros> sentAt_;          ///< Of the inputs that have not been relayed yet.
};

}  // namespace arcade::client
