#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/protocol/ballot.hpp"
#include "server/room/base/wire_fields.hpp"

namespace arcade::server {

/// A player, a spectator, or a bot that the server drives.
struct Member {
  PlayerId id;
  std::string name;
  bool bot = false;
  bool keepsName = false;             ///< Their runs leave the name that is stored as it is.
  std::optional<int> seat;            ///< Empty for a spectator.
  std::optional<Skill> skill;         ///< Only for a bot that the server drives.
  std::optional<RoomTime> awaySince;  ///< Set while their connection is gone.
  std::optional<int> lane;            ///< In the latest race.
  std::optional<int> vote;            ///< On what comes next. Only while they are ready.
  bool ready = false;
  bool screen = false;            ///< A spectator that is a big screen.
  bool hostsWithoutSeat = false;  ///< A spectator who may be the host, and keeps the room open.
  int idleRaces = 0;
  Assist assist = Assist::None;  ///< For each race whose rules have assists.
  bool lastedInBattle = false;   ///< In this room, long enough to need no beginners beside them.
  Look look;                     ///< As they chose it.
  bool wearsColor = false;       ///< Nobody else had the colour of `look` before them.

  bool connected() const { return !skill && !awaySince; }
  /// Also true of a person who has only just lost their connection, and may be reloading.
  bool isWorthAWait(RoomTime now) const {
    return connected() || (!bot && awaySince && now < *awaySince + limits::kReloadWait);
  }
  /// Has a seat and is not one of the server's bots, whether connected or not.
  bool isPlayer() const { return seat && !skill; }
  bool canHost() const { return isPlayer() || hostsWithoutSeat; }
  Racer racer() const;
  /// A new colour is not worn before `Roster::shareColors`.
  void choose(const Look& next);

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::text(wire, self.id);
    field::text(wire, self.name);
    field::flag(wire, self.bot);
    field::flag(wire, self.keepsName);
    field::optional(wire, self.seat, [&](auto& it) { wire(it, 0, limits::kMaxSeats - 1); });
    field::optional(wire, self.skill, [&](auto& it) { field::choice(wire, it); });
    field::optional(wire, self.awaySince, [&](auto& it) { field::time(wire, it); });
    field::optional(wire, self.lane, [&](auto& it) { wire(it, 0, limits::kMaxLanes - 1); });
    field::flag(wire, self.ready);
    field::flag(wire, self.screen);
    field::flag(wire, self.hostsWithoutSeat);
    field::count(wire, self.idleRaces);
    field::assist(wire, self.assist, format);
    if (format < 3) return;
    field::flag(wire, self.lastedInBattle);
    field::look(wire, self.look);
    field::flag(wire, self.wearsColor);
    field::optional(wire, self.vote, [&](auto& it) { wire(it, 0, limits::kBallotChoices - 1); });
  }
};

/// Who is in a room, where they sit and who hosts. It also remembers who has won in it, and whom
/// the host has removed.
class Roster {
 public:
  explicit Roster(int seats) : seats_(seats) {}

  int seats() const { return seats_; }
  std::span<Member> members() { return members_; }
  std::span<const Member> members() const { return members_; }
  Member* find(const PlayerId& id);
  const Member* find(const PlayerId& id) const;
  const PlayerId& host() const { return host_; }
  /// The host, or the one for whom the host stands in while they are away.
  const PlayerId& owner() const { return owner_; }

  std::optional<int> freeSeat() const;
  /// A bot that would give its seat to a player, or null.
  const Member* spareBot() const;
  int playerCount() const;
  int spectatorCount() const;
  bool anyoneCanHost() const;
  bool anyoneConnected() const;

  /// Adding and removing invalidate every pointer to a member.
  Member& add(Member member);
  void remove(const PlayerId& id);
  /// The owner hosts unless someone is better placed: connected before away, people before bots.
  void chooseHost();
  /// The member must be connected.
  void handHostTo(Member& member);
  /// Moves those whose seats go to free ones. The seats must be enough for all.
  void resize(int seats);

  /// Null if nobody wears this chosen colour.
  const Member* wearerOf(int color) const;
  /// Gives each player the colour that they chose, unless another wears it.
  void shareColors();

  /// Wins belong to the id, so they outlast watching, leaving and coming back.
  int winsOf(const PlayerId& id) const;
  void addWin(const PlayerId& id);

  void bar(const PlayerId& id, RoomTime until);
  bool barred(const PlayerId& id, RoomTime now) const;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    wire(self.seats_, 1, limits::kMaxSeats);
    field::list(wire, self.members_, kMaxMembers,
                [&](auto& it) { Member::fields(it, wire, format); });
    field::text(wire, self.host_);
    field::text(wire, self.owner_);
    field::list(wire, self.winners_, kMaxWinners, [&](auto& winner) {
      field::text(wire, winner.id);
      field::count(wire, winner.wins);
    });
    field::list(wire, self.bars_, kMaxBars, [&](auto& bar) {
      field::text(wire, bar.id);
      field::time(wire, bar.until);
    });
  }

 private:
  static constexpr int kMaxMembers = limits::kMaxSeats + limits::kMaxSpectators;
  static constexpr int kMaxWinners = 2 * kMaxMembers;
  static constexpr int kMaxBars = 256;

  struct Winner {
    PlayerId id;
    int wins = 0;
  };
  struct Bar {
    PlayerId id;
    RoomTime until;
  };

  int seats_;
  std::vector<Member> members_;
  PlayerId host_;
  PlayerId owner_;
  std::vector<Winner> winners_;
  std::vector<Bar> bars_;
};

}  // namespace arcade::server
