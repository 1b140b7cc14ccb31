#include "client/tv/couch/couch_seat.hpp"

namespace arcade::client {
namespace {

/// The screen meets these too, and finds its way back or opens another room.
bool passes(ErrorCode code) {
  return code == ErrorCode::Unreachable || code == ErrorCode::RoomNotFound ||
         code == ErrorCode::RoomClosed || code == ErrorCode::RoomMoved ||
         code == ErrorCode::Draining;
}

}  // namespace

std::optional<Problem> CouchSeat::update(AppState& app) {
  if (session_) {
    session_->update(app.now());
    if (auto problem = session_->takeProblem()) {
      if (auto final = weigh(std::move(*problem), app.now())) return final;
    }
    if (session_->status() == Session::Status::Closed) session_.reset();
  }
  const bool online = session_ && session_->status() == Session::Status::Online;
  if (online) {
    record_.token = session_->token();
    record_.name = session_->name();
    session_->takeReactions();
  }
  if (isSeated()) assist_.follow(*session_, record_.assist, app.now());

  if (!app.inRoom() || app.isCutOff() || app.now() < retryAt_) return std::nullopt;
  record_.room = app.session()->room()->code;
  if (!session_) return connect(app);
  if (isSeated() && session_->room()->code == record_.room) {
    askedRoom_.clear();
  } else if (online && askedRoom_ != record_.room) {
    askForSeat();
  }
  return std::nullopt;
}

std::optional<Problem> CouchSeat::connect(AppState& app) {
  auto link = app.platform().linkTo(record_.server);
  if (!link) return link.problem();
  session_.emplace(std::move(*link),
                   msg::Hello{.name = record_.name,
                              .token = record_.token,
                              .password = app.session()->password(),
                              .keepName = true},
                   app.now());
  assist_ = {};
  askForSeat();
  return std::nullopt;
}

void CouchSeat::askForSeat() {
  askedRoom_ = record_.room;
  session_->request(msg::Join{.code = askedRoom_, .knock = true});
}

std::optional<Problem> CouchSeat::weigh(Problem problem, Micros now) {
  constexpr std::chrono::seconds kRetryPause{2};
  if (isSeated() && askedRoom_.empty()) {
    refusal_ = std::move(problem);
    return std::nullopt;
  }
  askedRoom_.clear();
  if (problem.code == ErrorCode::SeatLost) return std::nullopt;
  if (problem.code == ErrorCode::BadToken && record_.token) {
    record_.token.reset();
    return std::nullopt;
  }
  if (passes(problem.code)) {
    retryAt_ = now + kRetryPause;
    return std::nullopt;
  }
  // Their next press then tries another.
  if (problem.code == ErrorCode::BadName) record_.name.clear();
  record_.room.clear();
  return problem;
}

void CouchSeat::leave() {
  if (session_) session_->leave();
  session_.reset();
  record_.room.clear();
}

void CouchSeat::stepOutOfRace() {
  // Both go at once, so nobody can take the seat in between.
  session_->request(msg::Join{.code = record_.room, .watch = true});
  askForSeat();
}

}  // namespace arcade::client
