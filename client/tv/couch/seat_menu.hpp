#pragma once

#include "client/tv/couch/couch_seat.hpp"
#include "client/tv/couch/presses.hpp"
#include "client/tv/couch/spelling.hpp"
#include "client/view/screens/build_off/cursor.hpp"

namespace arcade::client {

/// What one player can do between races. Up and down choose a row, left and right a value in it,
/// and the button acts.
class SeatMenu {
 public:
  /// `Play` is being ready, voting or building, as the room calls for.
  enum class Row : std::uint8_t { Play, Assist, Name, Leave };
  static constexpr int kRows = 4;
  /// What only its owner can do for it.
  enum class Wish : std::uint8_t { None, Leave, TypeName };

  /// Call on every frame on which `seat` has a session, before `press`. `site` is null unless a
  /// round is being built. `share` is how far along the course a new hand starts, from 0 to 1.
  void follow(CouchSeat& seat, const BuildSite* site, float share);
  Wish press(const Presses& presses, CouchSeat& seat, const BuildSite* site, Micros elapsed);
  /// Back to the first row, with nothing in hand.
  void close();

  Row row() const { return row_; }
  int choice() const { return choice_; }  ///< Of the room's ballot.
  const Cursor& cursor() const { return cursor_; }
  const std::optional<Spelling>& spelling() const { return spelling_; }

 private:
  Wish press(Command command, CouchSeat& seat, const BuildSite* site);
  void spell(Command command, Session& session);
  void getReady(Command command, Session& session);
  /// Up or down, now and then, while it stays held.
  std::optional<Command> repeatOf(int heldDown, Micros elapsed);

  Row row_ = Row::Play;
  int choice_ = 0;
  std::vector<CupRace> choices_;
  Cursor cursor_;
  bool hadHand_ = false;
  std::optional<Spelling> spelling_;
  Micros heldFor_{};
};

/// Null unless the room is voting.
const Ballot* openBallotOf(const Session& session);
/// Whether this player's vote is for that choice.
bool hasVotedFor(const Session& session, int choice);
/// True during a build-off's last outcome, when getting ready would start a race over its podium.
bool awaitsPodium(const Session& session);

}  // namespace arcade::client
