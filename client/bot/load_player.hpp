#pragma once

#include <array>
#include <deque>

#include "client/core/session.hpp"

namespace arcade::client {

/// Totals over all the players of a load test.
struct LoadTally {
  std::int64_t runs = 0;
  std::int64_t inputs = 0;
  std::int64_t racedTicks = 0;
  int dropped = 0;
  int outOfStep = 0;  ///< Runs with a late input or a correction.
  Micros longestInterruption{};
  std::string firstProblem;
  /// A histogram of the time from sending an input until its relay arrives, in 1 ms buckets.
  std::array<std::int64_t, 1000> relayMs{};

  /// The time within which `share` of the relays arrived, rounded up.
  int relayMsWithin(double share) const;
};

/// One of the thousands of players in a load test. It is a full client, except that it does not
/// simulate its rivals. To save CPU, it works out when it will next act, and sleeps until then or
/// until a frame arrives.
class LoadPlayer {
 public:
  /// With `expectsRestarts`, a broken connection is no fault as long as the seat is kept.
  LoadPlayer(Session session, int roomSize, Seed seed, bool expectsRestarts)
      : session_(std::move(session)),
        roomSize_(roomSize),
        seed_(seed),
        expectsRestarts_(expectsRestarts) {
    session_.ignoreRivals();
  }

  /// Returns the time at which to call it again, unless a frame arrives sooner.
  Micros update(Micros now, LoadTally& tally);
  void noteFrameArrival(Micros now) { lastFrameAt_ = now; }
  Session& session() { return session_; }
  /// True from a break in its connection or its race, until it can play again.
  bool interrupted() const;

 private:
  void timeInterruption(Micros now, LoadTally& tally);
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
  bool expectsRestarts_;
  std::optional<Micros> interruptedAt_;
  bool dropped_ = false;
  RaceId race_ = 0;
  std::int64_t startsAtMs_ = 0;
  RaceId countedRace_ = 0;
  std::optional<RaceId> readyAfter_;
  bool inStep_ = true;
  Tick seenTick_ = 0;
  Tick actOnTick_ = 0;
  Micros lastFrameAt_{};
  int pointerPx_ = 0;
  std::optional<Micros> nextInputDueAt_;  ///< Keeps the rate at one input a second or more.
  std::deque<Micros> sentAt_;             ///< When each input that awaits its relay was sent.
};

}  // namespace arcade::client
