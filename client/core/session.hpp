#pragma once

#include "client/core/building.hpp"
#include "client/core/connection.hpp"
#include "client/core/room_view.hpp"

namespace arcade::client {

/// One stay on a server, as screens and bots use it. It feeds a `RoomView` from a `Connection`, and
/// sends the player's inputs back.
class Session {
 public:
  using Status = Connection::Status;

  /// Starts to connect.
  Session(std::unique_ptr<Link> link, msg::Hello hello, Micros now)
      : connection_(std::move(link), std::move(hello), now) {}

  /// Takes in what has arrived, and brings the race to `now`. Call it every frame.
  void update(Micros now);
  /// Applies and sends the player's controls, as of the last `update`.
  void play(const Intent& intent);
  void request(const ClientMessage& message);
  /// Asks for a build-off's piece to be placed, unless one is still awaited.
  void place(const Placement& at);
  /// Call on every frame in which a piece is held. It tells the room a few times a second.
  void hover(const Placement& at);
  /// The rivals to show in full, where the server sends only a few. The most wanted come first.
  void follow(std::vector<int> lanes);
  void ignoreRivals() { view_.ignoreRivals(); }
  /// Gives up the seat and hangs up.
  void leave();

  Status status() const { return connection_.status(); }
  std::string address() const { return connection_.address(); }
  const std::optional<std::string>& token() const { return connection_.hello().token; }
  const std::optional<std::string>& password() const { return connection_.hello().password; }
  Micros serverTime() const { return connection_.serverTime(); }
  std::optional<Micros> roundTrip() const { return connection_.roundTrip(); }
  /// How long the server keeps this player's seat after a break.
  Micros seatHold() const { return connection_.seatHold(); }
  /// How long ago the connection broke. Only while it is reconnecting.
  Micros brokenFor() const { return connection_.brokenFor(); }
  /// True from when the server says that it is restarting, until one answers again.
  bool restarting() const { return connection_.restarting(); }
  int reconnectAttempts() const { return connection_.reconnectAttempts(); }
  std::optional<Problem> takeProblem();
  /// True while the connection is weak, and for a while after an input came too late.
  bool weakConnection() const { return connection_.weak() || lateInputWarningEndsAt_.has_value(); }

  const PlayerId& self() const { return view_.self(); }
  const std::optional<msg::Room>& room() const { return view_.room(); }
  const msg::Room::Player* seat() const { return view_.seat(); }
  bool hosting() const { return view_.hosting(); }
  bool mayStart() const { return view_.mayStart(); }
  bool midRace() const { return view_.midRace(); }
  /// Set while the race stands still because of a restart.
  const msg::Paused* pause() const;
  bool betweenRaces() const { return view_.betweenRaces(); }
  bool midCup() const { return view_.midCup(); }
  bool midBuildOff() const { return view_.midBuildOff(); }
  /// True also once it is over, while its last round's outcome has yet to make way for the podium.
  bool showsBuildOff() const {
    return midBuildOff() || (room() && room()->buildOff && now_ < outcomeEndsAt_);
  }
  void skipLastOutcome() { outcomeEndsAt_ = {}; }
  const Building& building() const { return building_; }
  /// The kinds of piece that this player may choose from now. Empty if it is not their turn.
  std::span<const std::string> hand() const;
  bool knocking() const { return connection_.knocking(); }
  const msg::Visitors& visitors() const { return view_.visitors(); }
  std::vector<msg::Reacted> takeReactions() { return view_.takeReactions(); }
  bool mayChoose() const { return view_.mayChoose(); }
  std::optional<msg::Stored> takeRetriedRun() { return view_.takeRetriedRun(); }
  const std::optional<LiveRace>& race() const { return view_.race(); }
  const std::optional<msg::Results>& results() const { return view_.results(); }
  const std::optional<msg::Friends>& friends() const { return view_.friends(); }
  const std::optional<RoomView::Group>& group() const { return view_.group(); }
  const std::optional<msg::Leaderboard>& leaderboard() const { return view_.leaderboard(); }
  const std::optional<std::vector<msg::Room>>& publicRooms() const { return view_.publicRooms(); }

  /// The player's name, as the server last told it.
  const std::string& name() const { return connection_.hello().name; }
  /// True, once, after the server has told of a new name.
  bool takeRenamed() { return std::exchange(renamed_, false); }
  /// True once the server has deleted this player's data, which ends the session.
  bool forgotten() const { return forgotten_; }

 private:
  void take(const ServerMessage& message);
  void take(const Frame& binary, Micros now);
  void advanceRace();
  void sendInputs();
  void sendRetry();

  Connection connection_;
  RoomView view_;
  Building building_;
  Micros now_{};
  Micros nextHoverAt_{};
  Micros outcomeEndsAt_{};
  bool wantsRetry_ = false;
  bool renamed_ = false;
  bool forgotten_ = false;
  std::optional<Micros> lateInputWarningEndsAt_;
};

}  // namespace arcade::client
