#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/core/clock_sync.hpp"
#include "client/core/link.hpp"
#include "client/core/node_route.hpp"
#include "common/protocol/binary.hpp"

namespace arcade::client {

bool asksForRoom(const ClientMessage& message);

/// Keeps a client connected to a server: it greets, measures the server's clock, reconnects after a
/// break, and follows redirects. It touches no socket and no clock.
class Connection {
 public:
  enum class Status : std::uint8_t { Connecting, Online, Reconnecting, Closed };
  /// A JSON message, or a binary frame that takes a room or a race to make sense of.
  using Received = std::variant<ServerMessage, Frame>;

  /// Starts to connect.
  Connection(std::unique_ptr<Link> link, msg::Hello hello, Micros now);

  /// Call first on every frame. While `racing`, the clock is corrected gradually.
  void advance(Micros now, bool racing);
  /// The next thing that the server has said. Call it until it is empty.
  std::optional<Received> poll();
  /// Call last on every frame. It pings, retries, and notices a server that has gone silent.
  void keepAlive();

  /// Until the server has answered the greeting, only the latest request is kept. A look takes no
  /// such place, and goes into each later greeting.
  void request(const ClientMessage& message);
  /// Only while online.
  void send(Frame frame) { link_->send(std::move(frame)); }
  void sendInputs(InputBatch batch);
  /// Gives up the seat and hangs up.
  void leave();
  void hangUp(std::optional<Problem> why);
  /// Hangs up on something that no Arcade server would send.
  void reject(const Problem& malformed);

  Status status() const { return status_; }
  std::string address() const { return link_->address(); }
  const msg::Hello& hello() const { return hello_; }
  Micros serverTime() const { return clock_.serverTime(now_); }
  std::optional<Micros> roundTrip() const { return clock_.roundTrip(); }
  /// True while it reconnects, or answers are slow to come.
  bool weak() const;
  Micros seatHold() const { return seatHold_; }
  Micros brokenFor() const { return now_ - brokenAt_; }
  bool restarting() const { return restarting_; }
  int reconnectAttempts() const { return attempts_; }
  /// True while a locked room's host has yet to answer.
  bool knocking() const { return knocking_; }
  /// The latest thing that went wrong, once.
  std::optional<Problem> takeProblem() { return std::exchange(problem_, std::nullopt); }

 private:
  void connect();
  void notePing();
  Micros pingLeeway() const;
  void pingEagerly();
  void sendOnceOnline(const ClientMessage& message);
  void greet();
  void tellLook();
  void linkClosed(const Text& reason);
  /// Goes back to the seat that a redirect left behind, or without one hangs up.
  void giveUp(Problem why);

  // Each returns what to pass on.
  std::optional<Received> read(Frame frame);
  std::optional<Received> on(const msg::Welcome& welcome);
  std::optional<Received> on(const msg::Redirect& redirect);
  std::optional<Received> on(const msg::Restarting& restarting);
  std::optional<Received> on(const msg::Error& error);
  std::optional<Received> on(msg::Room room);
  std::optional<Received> on(msg::Start start);
  std::optional<Received> on(const msg::Renamed& renamed);
  std::optional<Received> on(const msg::Left& left);
  std::optional<Received> on(const msg::Knocking& knocking);
  template <class Message>
  std::optional<Received> on(Message message) {
    return ServerMessage(std::move(message));
  }

  std::unique_ptr<Link> link_;
  NodeRoute route_{link_->address()};
  msg::Hello hello_;
  std::optional<Look> toldLook_;
  Micros now_;
  Status status_ = Status::Connecting;
  std::optional<Problem> problem_;

  PlayerId self_;
  std::optional<std::string> roomCode_;
  bool knocking_ = false;
  bool restarting_ = false;
  std::optional<std::string> clockId_;
  Micros seatHold_{};  ///< How long the server keeps the seat in that room after a break.
  std::optional<ClientMessage> waitingRequest_;
  std::optional<ClientMessage> roomRequest_;  ///< The latest, to repeat after a redirect.
  /// The way back to a seat that is held while another node is asked for a new one.
  std::optional<NodeRoute> routeToOldSeat_;
  /// What a `Join` asked for, until it is known which place the greeting took back.
  std::optional<bool> wantsToWatch_;

  Micros brokenAt_{};
  int attempts_ = 0;
  std::optional<Micros> retryAt_;
  std::optional<Micros> silentSince_;  ///< Since the first thing that still awaits an answer.
  Micros nextPingAt_{};
  int pingsSent_ = 0;
  bool racing_ = false;
  ClockSync clock_;
};

}  // namespace arcade::client
