#include "client/core/connection.hpp"

#include <algorithm>
#include <cmath>

#include "common/protocol/binary.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;
using Received = Connection::Received;

constexpr Micros kPingInterval = 2s;
/// In a race, a ping leaves this much sooner or later to go with an input. Its answer then shares a
/// packet with the relay.
constexpr Micros kPingLeeway = 500ms;
/// The first pings come quickly, so that the clock is good by the end of a countdown.
constexpr int kEagerPings = 8;
constexpr Micros kEagerPingInterval = 150ms;
/// When frames are this far apart, as in a hidden window, the pings between them are badly timed.
constexpr Micros kPause = 500ms;
constexpr Micros kAnswerWait = 6s;
constexpr Micros kFirstRetryPause = 125ms;
/// Retries stay this quick while a restart is likely, since a resumed race waits only so long.
constexpr Micros kQuickRetryPause = 1s;
constexpr Micros kQuickRetryTime = 30s;
constexpr Micros kLongestRetryPause = 4s;

constexpr Micros kWeakRoundTrip = 450ms;
constexpr Micros kWeakSilence = 1s;

/// Clamped, so that arithmetic on a nonsensical time from a server cannot overflow.
Micros fromMillis(double millis) {
  return Micros{std::llround(std::clamp(millis, -1e13, 1e13) * 1000)};
}

}  // namespace

bool asksForRoom(const ClientMessage& message) {
  return std::holds_alternative<msg::Create>(message) ||
         std::holds_alternative<msg::Join>(message) ||
         std::holds_alternative<msg::Quick>(message) ||
         std::holds_alternative<msg::MeetGroup>(message) ||
         std::holds_alternative<msg::RaceGhost>(message);
}

Connection::Connection(std::unique_ptr<Link> link, msg::Hello hello, Micros now)
    : link_(std::move(link)), hello_(asBinaryClient(std::move(hello))), now_(now) {
  connect();
}

bool Connection::weak() const {
  return status_ == Status::Reconnecting || roundTrip().value_or(0s) > kWeakRoundTrip ||
         (silentSince_ && now_ - *silentSince_ > kWeakSilence);
}

void Connection::advance(Micros now, bool racing) {
  const Micros gap = now - std::exchange(now_, now);
  if (gap > kPause) pingEagerly();
  if (gap > kAnswerWait && status_ == Status::Reconnecting) {
    // The device was asleep, so what failed meanwhile says nothing about the server.
    brokenAt_ = now;
    attempts_ = 0;
    connect();
  }
  clock_.update(now, racing);
  racing_ = racing;
}

std::optional<Received> Connection::poll() {
  while (auto event = link_->poll()) {
    if (auto* frame = std::get_if<Frame>(&*event)) {
      if (auto received = read(std::move(*frame))) return received;
    } else if (const auto* closed = std::get_if<LinkClosed>(&*event)) {
      linkClosed(closed->reason);
    } else {
      greet();
    }
  }
  return std::nullopt;
}

void Connection::greet() {
  msg::Hello hello = hello_;
  // A page that has only just loaded would gain nothing by loading again.
  if (!roomCode_) hello.page.reset();
  link_->send(encode(hello));
  toldLook_ = hello.look;
}

void Connection::tellLook() {
  if (status_ == Status::Online && std::exchange(toldLook_, hello_.look) != hello_.look)
    link_->send(encode(msg::SetLook{*hello_.look}));
}

void Connection::keepAlive() {
  if (retryAt_ && now_ >= *retryAt_) connect();
  if (silentSince_ && now_ - *silentSince_ > kAnswerWait) linkClosed(tr("it does not answer"));
  if (status_ != Status::Online || now_ < nextPingAt_ + pingLeeway()) return;
  link_->send(encode(ClockProbe{now_}));
  notePing();
}

void Connection::sendInputs(InputBatch batch) {
  if (now_ >= nextPingAt_ - pingLeeway()) {
    batch.pingSentAt = now_;
    notePing();
  }
  link_->send(encode(batch));
}

Micros Connection::pingLeeway() const {
  return racing_ && pingsSent_ >= kEagerPings ? kPingLeeway : 0s;
}

void Connection::notePing() {
  if (!silentSince_) silentSince_ = now_;
  nextPingAt_ = now_ + (++pingsSent_ < kEagerPings ? kEagerPingInterval : kPingInterval);
}

void Connection::request(const ClientMessage& message) {
  if (const auto* set = std::get_if<msg::SetLook>(&message)) {
    hello_.look = set->look;
    return tellLook();
  }
  if (status_ == Status::Online) route_.resetRedirects();
  sendOnceOnline(message);
}

void Connection::sendOnceOnline(const ClientMessage& message) {
  if (status_ == Status::Online) {
    if (asksForRoom(message)) roomRequest_ = message;
    link_->send(encode(message));
  } else if (!routeToOldSeat_ || asksForRoom(message)) {
    // On the way to another node, a request that was meant for the old room is dropped.
    waitingRequest_ = message;
  }
}

void Connection::leave() {
  if (roomCode_ && status_ == Status::Online) link_->send(encode(msg::Leave{}));
  hangUp(std::nullopt);
}

void Connection::hangUp(std::optional<Problem> why) {
  link_->close();
  status_ = Status::Closed;
  knocking_ = restarting_ = false;
  problem_ = std::move(why);
  retryAt_.reset();
  silentSince_.reset();
  roomCode_.reset();
}

void Connection::reject(const Problem& malformed) {
  hangUp(Problem{malformed.code,
                 joined({tr("This does not seem to be an Arcade server."), malformed.text}, " ")});
}

void Connection::giveUp(Problem why) {
  if (!routeToOldSeat_) return hangUp(std::move(why));
  route_ = *std::exchange(routeToOldSeat_, std::nullopt);
  problem_ = std::move(why);
  waitingRequest_.reset();
  status_ = Status::Connecting;
  connect();
}

void Connection::connect() {
  retryAt_.reset();
  silentSince_ = now_;
  link_->open(route_.next());
}

void Connection::pingEagerly() {
  pingsSent_ = 0;
  nextPingAt_ = now_;
}

void Connection::linkClosed(const Text& reason) {
  if (status_ == Status::Online) {
    brokenAt_ = now_;
    attempts_ = 0;
  }
  // The break may be the server's own, and then the room is saved. Nobody watches a bot wait.
  const Micros patience = roomCode_ && !hello_.bot ? limits::kRestartHold : seatHold_;
  const bool retrying = roomCode_ || knocking_ ? brokenFor() <= patience
                                               : status_ == Status::Connecting &&
                                                     !routeToOldSeat_ && route_.worthRetrying(now_);
  if (!retrying) {
    const Text::Value where{"server", route_.next().empty() ? address() : route_.next()};
    const Text::Value why{"reason", reason};
    // Translators: The reason is a clause about the server, such as "it does not answer".
    return giveUp({ErrorCode::Unreachable,
                   status_ == Status::Connecting
                       ? tr("Cannot reach {server}: {reason}.", {where, why})
                       : tr("Lost the connection to {server}: {reason}.", {where, why})});
  }
  link_->close();
  if (status_ != Status::Online) route_.failed();
  status_ = roomCode_ ? Status::Reconnecting : Status::Connecting;
  // A knock ends with its connection, and a phone that waits may well be put to sleep.
  if (knocking_) waitingRequest_ = roomRequest_;
  silentSince_.reset();
  // The first retry is at once: if it works within half a second, no press is even late.
  const Micros pause = attempts_ == 0 ? 0s : kFirstRetryPause * (1 << std::min(attempts_, 8));
  retryAt_ =
      now_ + std::min(pause, brokenFor() < kQuickRetryTime ? kQuickRetryPause : kLongestRetryPause);
  ++attempts_;
}

std::optional<Received> Connection::read(Frame frame) {
  silentSince_.reset();
  if (!frame.binary) {
    auto message = parseServerMessage(frame.bytes);
    if (message) return std::visit([this](auto& body) { return on(std::move(body)); }, *message);
    reject(message.problem());
  } else if (kindOf(frame.bytes) != FrameKind::Pong) {
    return frame;
  } else if (const auto pong = parseClockProbe(frame.bytes)) {
    clock_.sample(pong->sentAt, *pong->serverTime, now_ - pong->heldFor);
  } else {
    reject(pong.problem());
  }
  return std::nullopt;
}

std::optional<Received> Connection::on(const msg::Welcome& welcome) {
  if (roomCode_ && welcome.unsure == true) {
    // The seat may well be waiting, on a node that this one cannot look up.
    linkClosed(tr("it cannot find your room"));
    return std::nullopt;
  }
  self_ = welcome.id;
  hello_.token = welcome.token;
  hello_.name = welcome.name;
  status_ = Status::Online;
  restarting_ = false;
  if (roomCode_) knocking_ = false;
  pingEagerly();
  tellLook();
  const bool otherNode = route_.welcomed(welcome.node);
  const bool otherClock = std::exchange(clockId_, welcome.clock) != welcome.clock;
  if (roomCode_ && welcome.room != roomCode_) {
    roomCode_.reset();
    waitingRequest_.reset();
    problem_ = {ErrorCode::SeatLost,
                otherNode ? tr("The server that held your room has stopped. Start a new one.")
                          : tr("You are connected again, but your seat in the room is gone.")};
  }
  // Each server process has a clock of its own.
  if (!roomCode_ || otherClock) clock_ = {};

  const auto waiting = std::exchange(waitingRequest_, std::nullopt);
  // A ghost that was asked for outside any room is not meant for one in which a seat was held.
  if (!roomCode_ && welcome.room && waiting && std::holds_alternative<msg::RaceGhost>(*waiting))
    sendOnceOnline(msg::Leave{});
  // An invitation that is opened again must not disturb the seat that the greeting took back.
  const auto* join = waiting ? std::get_if<msg::Join>(&*waiting) : nullptr;
  if (join != nullptr && welcome.room == join->code && !join->screen) {
    wantsToWatch_ = join->watch;
  } else if (waiting) {
    sendOnceOnline(*waiting);
  }
  return ServerMessage(welcome);
}

std::optional<Received> Connection::on(const msg::Redirect& redirect) {
  // One that comes before the welcome answers the greeting, and any request is still waiting.
  const bool answersRequest = status_ == Status::Online;
  if (answersRequest && roomCode_) {
    routeToOldSeat_ = route_;
    roomCode_.reset();
  }
  if (auto problem = route_.follow(redirect.url, now_)) {
    giveUp(std::move(*problem));
  } else {
    if (answersRequest) {
      waitingRequest_ = roomRequest_;
      status_ = Status::Connecting;
    }
    connect();
  }
  // The old room cannot be followed from another node. If we go back, it is told to us afresh.
  return answersRequest ? std::optional<Received>(ServerMessage(msg::Left{})) : std::nullopt;
}

std::optional<Received> Connection::on(const msg::Restarting& restarting) {
  restarting_ = true;
  route_.handedOver(restarting.url);
  linkClosed(tr("it is restarting"));
  return std::nullopt;
}

std::optional<Received> Connection::on(const msg::Error& error) {
  // These answer inputs that were on their way when the seat went.
  if (error.code == ErrorCode::NotInRoom || error.code == ErrorCode::NotRacing) return std::nullopt;
  if (error.code == ErrorCode::Replaced || error.code == ErrorCode::Banned) {
    // After `replaced`, two windows that both reconnected would fight over the seat.
    hangUp(error);
  } else if (status_ != Status::Online || routeToOldSeat_) {
    // A refused greeting would be refused again.
    giveUp(error);
  } else {
    route_.resetRedirects();
    knocking_ = false;
    problem_ = error;
  }
  return std::nullopt;
}

std::optional<Received> Connection::on(msg::Room room) {
  route_.resetRedirects();
  routeToOldSeat_.reset();
  const bool otherRoom = std::exchange(roomCode_, room.code) != room.code;
  seatHold_ = room.host == self_ && !room.isPublic ? limits::kHostSeatHold : limits::kSeatHold;
  const bool seated = std::any_of(room.players.begin(), room.players.end(),
                                  [this](const auto& player) { return player.racer.id == self_; });
  // A spectator may knock for a seat, and meanwhile goes on hearing of the room.
  if (otherRoom || seated) knocking_ = false;
  const auto watch = std::exchange(wantsToWatch_, std::nullopt);
  if (watch && *watch == seated)
    request(msg::Join{.code = room.code, .watch = *watch, .knock = true});
  return ServerMessage(std::move(room));
}

std::optional<Received> Connection::on(msg::Start start) {
  clock_.guess(fromMillis(static_cast<double>(start.startsAtMs - start.startsInMs)), now_);
  return ServerMessage(std::move(start));
}

std::optional<Received> Connection::on(const msg::Renamed& renamed) {
  hello_.name = renamed.name;
  return ServerMessage(renamed);
}

std::optional<Received> Connection::on(const msg::Knocking& /*knocking*/) {
  knocking_ = true;
  return std::nullopt;
}

std::optional<Received> Connection::on(const msg::Left& left) {
  roomCode_.reset();
  return ServerMessage(left);
}

}  // namespace arcade::client
