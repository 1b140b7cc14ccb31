#pragma once

#include "common/build_off/pieces.hpp"
#include "server/room/people/roster.hpp"

namespace arcade::server {

/// Whose turn it is to place a piece in a build-off, and who is still waited for.
class Builders {
 public:
  enum class Awaited : std::uint8_t { Nobody, Idlers, Someone };

  /// Gives a hand to those whose turn it is, and takes it from those who have left their seats.
  /// Call whenever the roster has changed while building. True if a person got one.
  bool deal(int round, const Roster& roster);
  /// They have placed their piece, or are a bot that has found no place.
  void finish(const PlayerId& id);
  /// They have shown that they are there. True if they were taken for idle.
  bool stir(const PlayerId& id);
  /// Takes back the hands that are left, and forgets those who have gone.
  void endRound(const Roster& roster);

  bool holdsHand(const PlayerId& id) const;
  std::vector<PlayerId> holders() const;
  /// Nobody waits for someone who has been away for a while, or has said that they are ready.
  Awaited awaited(const Roster& roster, RoomTime now, bool withBots = true) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    field::list(wire, self.turns_, limits::kMaxSeats + build_off::kMostBuilders, [&](auto& turn) {
      field::text(wire, turn.id);
      wire(turn.round, 0, build_off::kMostRounds);
      field::flag(wire, turn.holdsHand);
      field::flag(wire, turn.stirred);
      field::flag(wire, turn.idle);
    });
  }

 private:
  /// Someone's latest turn.
  struct Turn {
    PlayerId id;
    int round = 0;
    bool holdsHand = false;
    bool stirred = false;
    bool idle = false;  ///< They let a whole turn go by, and have not stirred since.
  };

  int latestRoundOf(const PlayerId& id) const;
  /// False unless this round has a hand left, or a bot has one to give up to this person.
  bool makeRoomFor(const Member& member, int round, const Roster& roster);

  std::vector<Turn> turns_;
};

}  // namespace arcade::server
