#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/core/live_race.hpp"

namespace arcade::client {

/// A problem if this build lacks its rules, or its course of the tour.
Expected<Course> courseToRace(const msg::Start& start);

/// What the server has said about the player's room: its members, its race and its results.
class RoomView {
 public:
  /// Both return a problem if the client cannot go on. What they do not know, they skip.
  std::optional<Problem> apply(const ServerMessage& message);
  std::optional<Problem> applyBinary(std::string_view bytes);
  /// Forgets the room.
  void clear();
  /// For a player that draws nothing. It holds from the next race on.
  void ignoreRivals() { showsRivals_ = false; }

  const PlayerId& self() const { return self_; }
  const std::optional<msg::Room>& room() const { return room_; }
  /// Null for a spectator.
  const msg::Room::Player* seat() const;
  /// Whether this player has a host's powers, which nobody has in a public room.
  bool hosting() const { return room_ && room_->host == self_ && !room_->isPublic; }
  /// Whether they may add and remove bots, and start a race: also alone in a public room.
  bool mayStart() const;
  bool midRace() const { return race_ && !results_; }
  /// Set from when the server announces a pause, or turns out to have restarted during a race,
  /// until the race goes on or ends.
  const std::optional<msg::Paused>& pause() const { return pause_; }
  bool midCup() const { return room_ && room_->cup && !room_->cup->over; }
  bool midBuildOff() const { return room_ && room_->buildOff && !room_->buildOff->over; }
  /// False also in a race that a restart has paused, of which this client may know nothing else.
  bool betweenRaces() const { return !midRace() && !pause_; }
  /// Whether this player may pick the room's game now.
  bool mayChoose() const { return hosting() && betweenRaces() && !midCup() && !midBuildOff(); }
  /// Once: a run of this player's that was stored after its race had made way for the next.
  std::optional<msg::Stored> takeRetriedRun() { return std::exchange(retriedRun_, std::nullopt); }
  /// Empty unless this player is the host.
  const msg::Visitors& visitors() const { return visitors_; }
  /// Those that have come since the last call, oldest first.
  std::vector<msg::Reacted> takeReactions() { return std::exchange(reactions_, {}); }
  const std::optional<LiveRace>& race() const { return race_; }
  std::optional<LiveRace>& race() { return race_; }
  const std::optional<msg::Results>& results() const { return results_; }
  /// Of the player's latest run in this room.
  const std::optional<msg::Friends>& friends() const { return friends_; }
  /// The group whose room this is, once the server has told of it.
  struct Group : Named {
    bool joined = false;
  };
  const std::optional<Group>& group() const { return group_; }
  const std::optional<msg::Leaderboard>& leaderboard() const { return leaderboard_; }
  const std::optional<std::vector<msg::Room>>& publicRooms() const { return publicRooms_; }

 private:
  void welcomed(const msg::Welcome& welcome);
  void setRoom(msg::Room room);
  std::optional<Problem> startRace(const msg::Start& start);
  void pauseRace(const msg::Paused& pause);
  void endRace(const msg::Results& results);
  void addReplay(const msg::Stored& stored);
  void addReaction(const msg::Reacted& reaction);
  void noteGroups(const msg::Groups& groups);
  /// A name that has been changed must go from the race and its results too.
  void followNames();

  PlayerId self_;
  bool showsRivals_ = true;
  std::optional<msg::Room> room_;
  std::optional<std::string> clockId_;
  std::optional<LiveRace> race_;
  std::optional<msg::Paused> pause_;
  std::optional<msg::Results> results_;
  std::optional<msg::Leaderboard> leaderboard_;
  std::optional<std::vector<msg::Room>> publicRooms_;
  std::optional<msg::Friends> friends_;
  std::optional<msg::Stored> retriedRun_;
  std::optional<Group> group_;
  msg::Visitors visitors_;
  std::vector<msg::Reacted> reactions_;
};

}  // namespace arcade::client
