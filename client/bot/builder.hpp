#pragma once

#include <deque>
#include <optional>

#include "client/core/session.hpp"
#include "common/sim/dice.hpp"

namespace arcade::client {

/// Places a bot's pieces in a build-off, at a pace that people can follow.
class Builder {
 public:
  /// What came of one `place`.
  struct Answer {
    Placement at;
    std::optional<ErrorCode> refusal;
    Micros waited{};
  };

  explicit Builder(Pilot pilot) : skill_(pilot.skill), dice_(pilot.seed, 0) {}

  /// Call after each update of the session. Returns each answer once.
  std::optional<Answer> update(Session& session, Micros now);
  /// True while the room waits for its piece, unless it has given up.
  bool isBusy(const Session& session) const;

 private:
  static constexpr int kMostTries = 12;

  struct Sent {
    Placement at;
    Micros sentAt{};
  };

  void think(const Session& session);
  void placeFirstWish(Session& session, Micros now);
  Answer takeAnswer(const Session& session, Micros now);

  Skill skill_;
  Dice dice_;
  std::deque<Placement> wishes_;
  std::optional<Micros> actsAt_;  ///< Set while it has a hand.
  std::optional<Sent> sent_;
  int tries_ = 0;  ///< How often it has thought or placed, with this hand.
};

}  // namespace arcade::client
