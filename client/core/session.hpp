#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/clock_sync.hpp"
#include "client/core/link.hpp"
#include "client/core/live_race.hpp"
#include "client/core/node_route.hpp"

namespace arcade::client {

/// One stay on a server: the greeting, the room, its races, and getting back after a break.
/// It touches no socket and no clock; `update` is its heartbeat.
class Session {
 public:
  enum class Status : std::uint8_t { Connecting, Online, Reconnecting, Closed };

  /// Starts to connect.
  Session(std::unique_ptr<Link> link, msg::Hello hello, Micros now);

  /// Takes in what has arrived, and brings the race to `now`. Call it every frame.
  void update(Micros now);
  /// Applies and sends the player's controls, as of the last `update`.
  void play(const Intent& intent);
  /// Until the server has answered the greeting, only the latest request is kept.
  void request(const ClientMessage& message);
  /// For a player that draws nothing. It holds from the next race on.
  void ignoreRivals() { showsRivals_ = false; }
  /// Gives up the seat and hangs up.
  void leave();

  Status status() const { return status_; }
  std::string address() const { return link_->address(); }
  const PlayerId& self() const { return self_; }
  const std::optional<std::string>& token() const { return hello_.token; }
  const std::optional<std::string>& password() const { return hello_.password; }
  const std::optional<msg::Room>& room() const { return room_; }
  /// Null for a spectator.
  const msg::Room::Player* seat() const;
  bool hosting() const { return room_ && room_->host == self_; }
  /// Whether this player may pick the room's game now.
  bool mayChoose() const { return hosting() && !room_->isPublic && (!race_ || results_); }
  const std::optional<LiveRace>& race() const { return race_; }
  const std::optional<msg::Results>& results() const { return results_; }
  const std::optional<msg::Leaderboard>& leaderboard() const { return leaderboard_; }
  const std::optional<std::vector<msg::Room>>& publicRooms() const { return publicRooms_; }

  Micros serverTime() const { return clock_.serverTime(now_); }
  std::optional<Micros> roundTrip() const { return clock_.roundTrip(); }
  bool weakConnection() const;
  int reconnectAttempts() const { return attempts_; }

  /// The latest thing that went wrong, once.
  std::optional<Problem> takeProblem() { return std::exchange(problem_, std::nullopt); }
  /// The name that the server has just stored, once.
  std::optional<std::string> takeNewName() { return std::exchange(newName_, std::nullopt); }
  /// True once the server has deleted this player's data, which ends the session.
  bool forgotten() const { return forgotten_; }

 private:
  void connect();
  void hangUp(std::optional<Problem> why);
  void pingEagerly();
  void keepAlive();
  void sendInputs();
  void sendOnceOnline(const ClientMessage& message);

  void on(const LinkOpened& opened);
  void on(const LinkClosed& closed);
  void on(const Frame& frame);
  template <class Message>
  void on(const Expected<Message>& parsed);
  void on(const ServerMessage& message);
  void on(const Update& update);
  void on(const RoomStatus& status);
  void on(const ClockProbe& pong) { clock_.sample(pong.sentAt, *pong.serverTime, now_); }
  void on(const msg::Welcome& welcome);
  void on(const msg::Redirect& redirect);
  void on(const msg::Room& room);
  void on(const msg::Rooms& list) { publicRooms_ = list.rooms; }
  void on(const msg::Start& start);
  void on(const msg::Results& results) { results_ = results; }
  void on(const msg::Stored& stored);
  void on(const msg::Leaderboard& board) { leaderboard_ = board; }
  void on(const msg::Renamed& renamed) { newName_ = hello_.name = renamed.name; }
  void on(const msg::Forgotten& forgotten);
  void on(const msg::Left& left);
  void on(const msg::Error& error);
  void on(const msg::Ack& /*forJsonClients*/) {}
  void on(const msg::Pong& /*forJsonClients*/) {}
  void on(const msg::Unknown& /*fromNewerServer*/) {}

  std::unique_ptr<Link> link_;
  NodeRoute route_{link_->address()};
  msg::Hello hello_;
  Micros now_;
  Status status_ = Status::Connecting;
  std::optional<ClientMessage> waitingRequest_;
  std::optional<ClientMessage> wayIn_;  ///< The latest request for a room, for a redirect.
  /// What a `Join` asked for, until it is known which place the greeting took back.
  std::optional<bool> cameBackToWatch_;
  std::optional<Problem> problem_;
  std::optional<std::string> newName_;
  bool forgotten_ = false;
  bool showsRivals_ = true;

  Micros brokenAt_{};
  int attempts_ = 0;
  std::optional<Micros> retryAt_;
  std::optional<Micros> silentSince_;  ///< Since the first thing that still awaits an answer.
  Micros nextPingAt_{};
  int pingsSent_ = 0;
  std::optional<Micros> lastLateInputAt_;
  ClockSync clock_;

  PlayerId self_;
  std::optional<msg::Room> room_;
  std::optional<LiveRace> race_;
  std::optional<msg::Results> results_;
  std::optional<msg::Leaderboard> leaderboard_;
  std::optional<std::vector<msg::Room>> publicRooms_;
};

}  // namespace arcade::client
